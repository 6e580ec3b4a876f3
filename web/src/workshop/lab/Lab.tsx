import { use, useState } from "react";
import { call, type Schemas } from "../../api/client";
import { useAttempt } from "../../api/useAttempt";
import { useLoaded } from "../../api/useLoaded";
import { complaint } from "../../i18n/complaints";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Pick } from "../../ui/Field";
import { FileButton } from "../../ui/FileButton";
import { Alarm } from "../../ui/Page";
import { ShopContext, useWords } from "../context";
import { forOneTable } from "../deckCards";
import { judge } from "../storage";
import shared from "../Workshop.module.css";
import css from "./Lab.module.css";
import { Outcome } from "./Outcome";
import { MOST_DECKS, useEntrants } from "./useEntrants";
import { useRun } from "./useRun";

type Wish = Schemas["NewStudy"];

const BOTS: Wish["bot"][] = ["easy", "medium", "hard"];
const SIZES = [20, 200, 1000, 5000];
const BUNDLED = "bundled";
const NO_CARDS = { cards: undefined, decks: [] };
/** The option that makes the most difference, for the games that have one. */
const VARIANTS: Record<string, string> = { battles: "rules", overworld: "pace" };

async function infoOf(game: string) {
  return (await call<Schemas["GameInfo"][]>("/games")).find(({ id }) => id === game);
}

export function Lab({ game }: { game: string }) {
  const t = useWords(game);
  const shop = use(ShopContext);
  const { value: info } = useLoaded(infoOf, game);
  const { run, begin, cancel, trouble } = useRun(game);
  const { busy, failure, attempt } = useAttempt();
  const [bot, setBot] = useState<Wish["bot"]>("medium");
  const [games, setGames] = useState(game === "battles" ? 20 : 200);
  const [variant, setVariant] = useState<string>();
  const [against, setAgainst] = useState("");
  const [older, setOlder] = useState<{ name: string; id: string }>();

  const option = VARIANTS[game];
  const variants = option ? (info?.options[option] ?? []).map(String) : [];
  const others = against ? [against === BUNDLED ? null : against] : [];
  const entrants = useEntrants(game, info, others);
  const { decks } = entrants;
  const chosen = decks.filter(({ ticked }) => ticked);
  const playable = entrants.ready && (decks.length === 0 || chosen.length > 0);
  const cards = shop?.own.id;
  const versions = [
    { value: "", label: t("lab.against.nothing") },
    ...(cards ? [{ value: BUNDLED, label: t("lab.against.bundled") }] : []),
    ...(older ? [{ value: older.id, label: older.name }] : []),
  ];

  async function start() {
    const built = chosen.flatMap(({ deck }) => deck ?? []);
    const { cards, decks: ids } = shop ? await forOneTable(game, built) : NO_CARDS;
    const named = chosen.map(({ key, title, deck }) => ({
      name: title,
      deck: (deck && ids[built.indexOf(deck)]) ?? key,
    }));
    await begin({
      game,
      bot,
      games,
      options: { ...(cards && { cards }), ...(option && variant && { [option]: variant }) },
      decks: named,
      against: against || null,
    });
  }

  async function readOlder(file: File) {
    const read = await call<Schemas["SetFile"]>(`/workshop/${game}/sets/read`, undefined, file);
    const { id } = await judge(game, read.rows);
    if (!id || read.problems.length > 0) {
      throw new Error(complaint(read.problems[0]?.message) || t("lab.against.empty"));
    }
    setOlder({ name: file.name, id });
    setAgainst(id);
  }

  return (
    <main className={css.lab}>
      <section className={shared.panel}>
        <p className={shared.note}>
          {t("lab.about")} {shop && t(cards ? "lab.with_own" : "lab.without_own")}
        </p>
        {decks.length > 0 && (
          <fieldset className={css.decks}>
            <legend>{t("lab.decks")}</legend>
            {decks.map(({ key, title, legal, ticked, fault }) => (
              <label key={key}>
                <input
                  type="checkbox"
                  checked={ticked}
                  disabled={!legal || (entrants.full && !ticked)}
                  onChange={({ target }) => entrants.tick(key, target.checked)}
                />
                <span>
                  {title}
                  {fault && <small className={shared.note}>{fault}</small>}
                </span>
              </label>
            ))}
            {entrants.full && (
              <p className={shared.note}>{t("lab.decks.full", { most: MOST_DECKS })}</p>
            )}
          </fieldset>
        )}
        {variants.length > 0 && (
          <Pick
            label={t(`option.${option}`)}
            value={variant ?? variants[0] ?? ""}
            options={variants.map((value) => ({ value, label: t(`option.${option}.${value}`) }))}
            onChange={setVariant}
          />
        )}
        <Choice
          label={t("lab.bots")}
          value={bot}
          options={BOTS.map((value) => ({ value, label: t(`opponent.bot:${value}`) }))}
          onChange={setBot}
        />
        <Choice
          label={t("lab.games")}
          value={games}
          options={SIZES.map((value) => ({ value, label: t("lab.size", { size: value }) }))}
          onChange={setGames}
        />
        {shop && (
          <>
            <Pick
              label={t("lab.against")}
              value={against}
              options={versions}
              onChange={setAgainst}
            />
            <FileButton onPick={(file) => attempt(() => readOlder(file))}>
              {t("lab.against.file")}
            </FileButton>
          </>
        )}
        <Alarm text={failure || trouble || entrants.failure} />
        <Button
          tone="gold"
          disabled={busy || run?.state === "running" || !playable}
          onClick={() => attempt(start)}
        >
          {t("lab.start")}
        </Button>
      </section>
      <Outcome game={game} run={run} onCancel={() => attempt(cancel)} />
    </main>
  );
}
