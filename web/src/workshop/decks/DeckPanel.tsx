import { useState } from "react";
import { call, messageOf, type Schemas } from "../../api/client";
import { useSharedMutation } from "../../api/queries";
import { createTable } from "../../api/seats";
import { download } from "../../browser/download";
import { ignoreSecondTap } from "../../browser/secondTap";
import { wordWithoutLine } from "../../i18n/errors";
import { Button } from "../../ui/Button";
import { Buttons, Dialog } from "../../ui/Dialog";
import { Field, Select } from "../../ui/Field";
import { Alert } from "../../ui/Page";
import { removingDeck, setting } from "../changes";
import { usePhrases, useWorkshop } from "../context";
import { exported, forOneTable, fromCollection, sent } from "../deckCards";
import { PrintForm } from "../Print";
import { Pending, Problems } from "../Problems";
import { ByHandNote } from "../published/ByHandNote";
import { MissingText } from "../published/MissingText";
import { Removed } from "../Removed";
import { workspaceOf } from "../storage";
import shared from "../Workshop.module.css";
import { type Deck, stacksOf } from "../workspace";
import { DeckCards } from "./DeckCards";
import { Curve, DeckList } from "./DeckList";
import { ImportDeck } from "./ImportDeck";
import { SampleHand } from "./SampleHand";
import { ShareDeck } from "./SharedDeck";

const OPPONENTS = ["bot:easy", "bot:medium", "bot:hard", "friend"];

interface Props {
  deck: Deck;
  size: number;
  /** On this very deck, once it has come. */
  report?: Schemas["DeckReport"];
  /** Before its last change. The buttons keep their places until the next verdict. */
  wasLegal: boolean;
  /** Its cards that are played by hand, by the last verdict. */
  byHand: string[];
  failure: string;
  revise(changes: Partial<Deck>): void;
}

export function DeckPanel({ deck, size, report, wasLegal, byHand, failure, revise }: Props) {
  const t = usePhrases();
  const { game, info, workspace, change, published } = useWorkshop();
  const [dialog, setDialog] = useState<"import" | "hand" | "share" | "print" | "delete">();
  const [opponent, setOpponent] = useState("bot:medium");
  const { mutate, isPending: busy, error } = useSharedMutation();
  const [tried, setTried] = useState("");
  const state = JSON.stringify(deck);
  const close = () => setDialog(undefined);
  const reasons = report?.problems.map(wordWithoutLine) ?? [];

  /** A refusal is about the deck as it was, and goes when that changes. */
  const trying = (act: () => Promise<void>) => () => {
    setTried(state);
    mutate(act);
  };

  async function finish() {
    const draft = { ...(await sent(game, deck)), format: deck.format, pool: deck.pool };
    const path = `/workshop/${game}/decks/finish`;
    const done = await call<Schemas["DeckReport"]>(path, undefined, draft);
    // What the player did while waiting counts for more.
    const now =
      workspaceOf(game)
        .get()
        .decks.find(({ id }) => id === deck.id) ?? deck;
    if (JSON.stringify(now.main) === JSON.stringify(deck.main))
      revise({ main: stacksOf(done.main) });
  }

  async function play() {
    const format = info.format_option && { [info.format_option]: deck.format };
    const { cards, decks } = await (deck.collection
      ? fromCollection(game, deck.collection, [deck])
      : forOneTable(game, [deck]));
    // A friend's deck from a collection is likely to have such a card too.
    const allowed = byHand.length > 0 || (deck.collection && opponent === "friend");
    const options = {
      ...format,
      ...(allowed && { by_hand: true }),
      cards,
      decks: [...decks, null],
    };
    await createTable({ game, options, seats: ["me", opponent] });
  }

  const empty = deck.main.length + deck.side.length === 0;
  const opener = (name: typeof dialog, disabled = empty) => (
    <Button disabled={disabled} onClick={() => setDialog(name)}>
      {t(`deck.${name}`)}
    </Button>
  );

  return (
    <section className={shared.panel} aria-label={t("deck.title")}>
      <div className={shared.tools}>
        <Select
          label={t("deck.yours")}
          value={deck.id}
          options={[
            ...workspace.decks.map(({ id, name }) => ({ value: id, label: name })),
            { value: "", label: t("deck.new") },
          ]}
          onChange={(open) => change(setting({ open }))}
        />
        <Field label={t("column.name")}>
          <input
            value={deck.name}
            maxLength={60}
            onChange={({ target }) => revise({ name: target.value })}
          />
        </Field>
        {info.formats.length > 1 && !deck.pool && (
          <Select
            label={t("deck.format")}
            value={deck.format}
            options={info.formats.map((value) => ({ value, label: t(`format.${value}`) }))}
            onChange={(format) => revise({ format })}
          />
        )}
      </div>
      <Curve deck={deck} size={size} />
      <DeckList deck={deck} revise={revise} />
      <MissingText deck={deck} />
      {deck.main.length > 0 &&
        (published || !deck.collection) &&
        (report ? (
          <Problems reasons={reasons} fine={t("deck.legal")} />
        ) : (
          <Pending text={t("checking")} />
        ))}
      {wasLegal && byHand.length > 0 && <ByHandNote names={byHand} />}
      <Alert text={(tried === state && messageOf(error)) || failure} />
      <div className={shared.tools}>
        {wasLegal ? (
          <>
            <Select
              label={t("home.opponent")}
              value={opponent}
              options={OPPONENTS.map((value) => ({ value, label: t(`player.${value}`) }))}
              onChange={setOpponent}
            />
            <Button tone="gold" disabled={busy || !report} onClick={trying(play)}>
              {t(byHand.length > 0 ? "deck.play_by_hand" : "deck.play")}
            </Button>
          </>
        ) : (
          <Button tone="gold" disabled={busy} onClick={trying(finish)}>
            {t("deck.finish")}
          </Button>
        )}
      </div>
      <div className={shared.tools}>
        {opener("hand", size === 0)}
        {opener("import", false)}
        <Button
          disabled={empty}
          onClick={() => download(`${deck.name}.txt`, exported(deck, workspace.cards))}
        >
          {t("deck.export")}
        </Button>
        {opener("share")}
        {opener("print")}
        {opener("delete", !deck.id)}
        <DeckCards deck={deck} />
      </div>
      <Removed />
      {dialog === "import" && <ImportDeck from={deck.collection ?? ""} onClose={close} />}
      {dialog === "hand" && <SampleHand deck={deck} onClose={close} />}
      {dialog === "share" && <ShareDeck deck={deck} onClose={close} />}
      {dialog === "print" && (
        <Dialog title={t("deck.print")} onClose={close}>
          <PrintForm game={game} name={deck.name} job={() => sent(game, deck)} />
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
                ignoreSecondTap();
                change(removingDeck(deck.id));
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
