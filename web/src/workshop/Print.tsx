import { useMutation } from "@tanstack/react-query";
import { use, useState } from "react";
import { fetchFile, messageOf, type Schemas } from "../api/client";
import { download } from "../browser/download";
import { Stored, useStored } from "../browser/stored";
import { localize } from "../i18n/glossary";
import { language } from "../i18n/language";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Buttons } from "../ui/Dialog";
import { Select } from "../ui/Field";
import { Alert } from "../ui/Page";
import { usePhrases, WorkshopContext } from "./context";
import { sent } from "./deckCards";
import { ownCards } from "./storage";
import css from "./Workshop.module.css";

type Job = Schemas["PrintJob"];

interface Printable {
  name: string;
  /** Asked for at the last moment, so that it has the latest cards. */
  job(): Promise<Job>;
}

const styles = new Stored("print", {
  paper: "a4",
  language: language as string,
  ink_saving: false,
  backs: false,
});
const STYLES = {
  paper: ["a4", "letter"],
  language: ["en", "ru"],
  ink_saving: [false, true],
  backs: [false, true],
};
const PARTS: Record<string, Job["part"][]> = {
  overworld: ["deck", "loot", "monsters", "map"],
  battles: ["armlists", "magic"],
};

/** How it is to look, and the button that makes the PDF. */
export function PrintForm({ game, name, job }: Printable & { game: string }) {
  const t = usePhrases(game);
  const style = useStored(styles);

  const print = async () =>
    download(
      `${name}.pdf`,
      await fetchFile(`/workshop/${game}/print`, { ...(await job()), ...style }),
    );
  const { mutate, isPending, error } = useMutation({ mutationFn: print });
  return (
    <>
      <div className={css.pairs}>
        {(Object.keys(STYLES) as (keyof typeof STYLES)[]).map((key) => (
          <Choice<string | boolean>
            key={key}
            label={t(`print.${key}`)}
            value={style[key]}
            options={STYLES[key].map((value) => ({ value, label: t(`print.${key}.${value}`) }))}
            onChange={(value) => styles.update((old) => ({ ...old, [key]: value }))}
          />
        ))}
      </div>
      <p className={css.note}>{t("print.advice")}</p>
      <Alert text={messageOf(error)} />
      <Buttons>
        <Button tone="gold" disabled={isPending} onClick={() => mutate()}>
          {t(isPending ? "print.busy" : "print.download")}
        </Button>
      </Buttons>
    </>
  );
}

export function PrintTab({ game }: { game: string }) {
  const t = usePhrases(game);
  const workshop = use(WorkshopContext);
  const [choice, setChoice] = useState(0);
  const parts = [
    ...(PARTS[game] ?? []),
    ...(workshop?.own.id ? ["own" as const] : []),
    "all" as const,
  ];
  const withOwn = (job: Job) => async () => ({ ...job, ...(workshop && (await ownCards(game))) });
  const jobs: Printable[] = [
    ...(workshop?.workspace.decks ?? []).map((deck) => ({
      name: deck.name,
      job: () => sent(game, deck),
    })),
    ...(workshop?.info.decks ?? []).map(({ title, text }) => ({
      name: title,
      job: withOwn({ text }),
    })),
    ...parts.map((part) => ({ name: t(`print.part.${part}`), job: withOwn({ part }) })),
  ];
  const chosen = jobs[choice];
  return (
    <main className={`${css.panel} ${css.narrow}`}>
      <Select
        label={t("print.what")}
        value={String(choice)}
        options={jobs.map(({ name }, place) => ({ value: String(place), label: localize(name) }))}
        onChange={(value) => setChoice(Number(value))}
      />
      {chosen && <PrintForm game={game} {...chosen} />}
    </main>
  );
}
