import { useQuery } from "@tanstack/react-query";
import { use, useState } from "react";
import { call, messageOf, type Schemas } from "../../api/client";
import { gamesQuery, useSharedMutation } from "../../api/queries";
import { wordError } from "../../i18n/errors";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Select } from "../../ui/Field";
import { FileButton } from "../../ui/FileButton";
import { Alert } from "../../ui/Page";
import { usePhrases, WorkshopContext } from "../context";
import { forOneTable } from "../deckCards";
import { checkCards } from "../storage";
import shared from "../Workshop.module.css";
import css from "./Lab.module.css";
import { Outcome } from "./Outcome";
import { MOST_DECKS, useLabDecks } from "./useLabDecks";
import { useRun } from "./useRun";

type StudyRequest = Schemas["NewStudy"];

const BOTS: StudyRequest["bot"][] = ["easy", "medium", "hard"];
const SIZES = [20, 200, 1000, 5000];
const BUNDLED = "bundled";
const NO_CARDS = { cards: undefined, decks: [] };
/** The option that makes the most difference, for the games that have one. */
const VARIANTS: Record<string, string> = { battles: "rules", overworld: "pace" };

export function Lab({ game }: { game: string }) {
  const t = usePhrases(game);
  const workshop = use(WorkshopContext);
  const info = useQuery(gamesQuery).data?.find(({ id }) => id === game);
  const { run, begin, cancel, pollFailure } = useRun(game);
  const { mutate, isPending, error } = useSharedMutation();
  const [bot, setBot] = useState<StudyRequest["bot"]>("medium");
  const [games, setGames] = useState(game === "battles" ? 20 : 200);
  const [variant, setVariant] = useState<string>();
  const [against, setAgainst] = useState("");
  const [older, setOlder] = useState<{ name: string; id: string }>();

  const option = VARIANTS[game];
  const variants = option ? (info?.options[option] ?? []).map(String) : [];
  const others = against ? [against === BUNDLED ? null : against] : [];
  const labDecks = useLabDecks(game, info, others);
  const { decks } = labDecks;
  const chosen = decks.filter(({ ticked }) => ticked);
  const playable = labDecks.ready && (decks.length === 0 || chosen.length > 0);
  const cards = workshop?.own.id;
  const versions = [
    { value: "", label: t("lab.against.nothing") },
    ...(cards ? [{ value: BUNDLED, label: t("lab.against.bundled") }] : []),
    ...(older ? [{ value: older.id, label: older.name }] : []),
  ];

  async function start() {
    const built = chosen.flatMap(({ deck }) => deck ?? []);
    const { cards, decks: ids } = workshop ? await forOneTable(game, built) : NO_CARDS;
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
    const { id } = await checkCards(game, read.rows);
    const [problem] = read.problems;
    if (problem || !id) throw new Error(problem ? wordError(problem) : t("lab.against.empty"));
    setOlder({ name: file.name, id });
    setAgainst(id);
  }

  return (
    <main className={css.lab}>
      <section className={shared.panel}>
        <p className={shared.note}>
          {t("lab.about")} {workshop && t(cards ? "lab.with_own" : "lab.without_own")}
        </p>
        {decks.length > 0 && (
          <fieldset className={css.decks}>
            <legend>{t("lab.decks")}</legend>
            {decks.map(({ key, title, legal, ticked, fault }) => (
              <label key={key}>
                <input
                  type="checkbox"
                  checked={ticked}
                  disabled={!legal || (labDecks.full && !ticked)}
                  onChange={({ target }) => labDecks.tick(key, target.checked)}
                />
                <span>
                  {title}
                  {fault && <small className={shared.note}>{fault}</small>}
                </span>
              </label>
            ))}
            {labDecks.full && (
              <p className={shared.note}>{t("lab.decks.full", { most: MOST_DECKS })}</p>
            )}
          </fieldset>
        )}
        {variants.length > 0 && (
          <Select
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
        {workshop && (
          <>
            <Select
              label={t("lab.against")}
              value={against}
              options={versions}
              onChange={setAgainst}
            />
            <FileButton onPick={(file) => mutate(() => readOlder(file))}>
              {t("lab.against.file")}
            </FileButton>
          </>
        )}
        <Alert text={messageOf(error) || pollFailure || labDecks.failure} />
        <Button
          tone="gold"
          disabled={isPending || run?.state === "running" || !playable}
          onClick={() => mutate(start)}
        >
          {t("lab.start")}
        </Button>
      </section>
      <Outcome game={game} run={run} onCancel={() => mutate(cancel)} />
    </main>
  );
}
