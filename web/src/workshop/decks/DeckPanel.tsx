import { useState } from "react";
import { call, type Schemas } from "../../app/api";
import { Button } from "../../app/Button";
import { Buttons, Dialog } from "../../app/Dialog";
import { download } from "../../app/download";
import { Field, Pick } from "../../app/Field";
import { Alarm } from "../../app/Page";
import { sitDown } from "../../app/seats";
import { useAttempt } from "../../app/useAttempt";
import { type Deck, ownCards, stacksOf, uploadDeck } from "../bench";
import { useShop, useWords } from "../context";
import { PrintForm } from "../Print";
import { Problems } from "../Problems";
import shared from "../Workshop.module.css";
import { Curve, DeckList } from "./DeckList";
import { ImportDeck } from "./ImportDeck";
import { SampleHand } from "./SampleHand";
import { ShareDeck } from "./SharedDeck";

const OPPONENTS = ["bot:easy", "bot:medium", "bot:hard", "friend"];

interface Props {
  deck: Deck;
  size: number;
  draft: Schemas["DeckDraft"];
  report?: Schemas["DeckReport"];
  failure: string;
  revise(changes: Partial<Deck>): void;
}

export function DeckPanel({ deck, size, draft, report, failure, revise }: Props) {
  const t = useWords();
  const { game, info, bench, change } = useShop();
  const [dialog, setDialog] = useState<"import" | "hand" | "share" | "print" | "delete">();
  const [opponent, setOpponent] = useState("bot:medium");
  const { busy, failure: refusal, attempt } = useAttempt();
  const close = () => setDialog(undefined);
  const legal = report?.problems.length === 0;
  const reasons = report?.problems.map(({ message }) => message.replace(/^line \d+: /, "")) ?? [];

  async function finish() {
    const done = await call<Schemas["DeckReport"]>(
      `/workshop/${game}/decks/finish`,
      undefined,
      draft,
    );
    revise({ main: stacksOf(done.main) });
  }

  async function play() {
    const format = info.format_option && { [info.format_option]: deck.format };
    const options = {
      ...format,
      ...(await ownCards(game)),
      decks: [await uploadDeck(game, deck), null],
    };
    await sitDown({ game, options, seats: ["me", opponent] });
  }

  const opener = (name: typeof dialog, disabled = size === 0) => (
    <Button disabled={disabled} onClick={() => setDialog(name)}>
      {t(`deck.${name}`)}
    </Button>
  );

  return (
    <section className={shared.panel} aria-label={t("deck.title")}>
      <div className={shared.tools}>
        <Pick
          label={t("deck.yours")}
          value={deck.id}
          options={[
            ...bench.decks.map(({ id, name }) => ({ value: id, label: name })),
            { value: "", label: t("deck.new") },
          ]}
          onChange={(open) => change({ open })}
        />
        <Field label={t("column.name")}>
          <input
            value={deck.name}
            maxLength={60}
            onChange={({ target }) => revise({ name: target.value })}
          />
        </Field>
        {info.formats.length > 1 && !deck.pool && (
          <Pick
            label={t("deck.format")}
            value={deck.format}
            options={info.formats.map((value) => ({ value, label: t(`format.${value}`) }))}
            onChange={(format) => revise({ format })}
          />
        )}
      </div>
      <Curve deck={deck} size={size} />
      <DeckList deck={deck} revise={revise} />
      {deck.main.length > 0 && <Problems reasons={reasons} fine={t("deck.legal")} />}
      <Alarm text={refusal || failure} />
      <div className={shared.tools}>
        {legal ? (
          <>
            <Pick
              label={t("home.opponent")}
              value={opponent}
              options={OPPONENTS.map((value) => ({ value, label: t(`player.${value}`) }))}
              onChange={setOpponent}
            />
            <Button tone="gold" disabled={busy} onClick={() => attempt(play)}>
              {t("deck.play")}
            </Button>
          </>
        ) : (
          <Button tone="gold" disabled={busy} onClick={() => attempt(finish)}>
            {t("deck.finish")}
          </Button>
        )}
      </div>
      <div className={shared.tools}>
        {opener("hand")}
        {opener("import", false)}
        <Button disabled={size === 0} onClick={() => download(`${deck.name}.txt`, draft.text)}>
          {t("deck.export")}
        </Button>
        {opener("share")}
        {opener("print")}
        {opener("delete", !deck.id)}
      </div>
      {dialog === "import" && <ImportDeck onClose={close} />}
      {dialog === "hand" && <SampleHand deck={deck} onClose={close} />}
      {dialog === "share" && <ShareDeck deck={deck} onClose={close} />}
      {dialog === "print" && (
        <Dialog title={t("deck.print")} onClose={close}>
          <PrintForm game={game} name={deck.name} job={{ text: draft.text, cards: draft.cards }} />
        </Dialog>
      )}
      {dialog === "delete" && (
        <Dialog title={t("delete.title", { name: deck.name })} onClose={close}>
          <Buttons>
            <Button data-first onClick={close}>
              {t("delete.keep")}
            </Button>
            <Button
              tone="red"
              onClick={() => {
                const decks = bench.decks.filter(({ id }) => id !== deck.id);
                change({ decks, open: decks[0]?.id ?? "" });
                close();
              }}
            >
              {t("delete.confirm")}
            </Button>
          </Buttons>
        </Dialog>
      )}
    </section>
  );
}
