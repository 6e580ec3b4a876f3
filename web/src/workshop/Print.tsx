import { use, useState } from "react";
import { fetchFile, type Schemas } from "../app/api";
import { Button } from "../app/Button";
import { Choice } from "../app/Choice";
import { Buttons } from "../app/Dialog";
import { download } from "../app/download";
import { Pick } from "../app/Field";
import { local } from "../app/glossary";
import { language } from "../app/language";
import { Alarm } from "../app/Page";
import { Stored, useStored } from "../app/stored";
import { useAttempt } from "../app/useAttempt";
import { textOf } from "./bench";
import { ShopContext, useWords } from "./context";
import css from "./Workshop.module.css";

type Job = Schemas["PrintJob"];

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
export function PrintForm({ game, name, job }: { game: string; name: string; job: Job }) {
  const t = useWords(game);
  const style = useStored(styles);
  const { busy, failure, attempt } = useAttempt();
  const print = async () =>
    download(`${name}.pdf`, await fetchFile(`/workshop/${game}/print`, { ...job, ...style }));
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
      <Alarm text={failure} />
      <Buttons>
        <Button tone="gold" disabled={busy} onClick={() => attempt(print)}>
          {t(busy ? "print.busy" : "print.download")}
        </Button>
      </Buttons>
    </>
  );
}

export function PrintShop({ game }: { game: string }) {
  const t = useWords(game);
  const shop = use(ShopContext);
  const [choice, setChoice] = useState(0);
  const cards = shop?.own.id;
  const parts = [...(PARTS[game] ?? []), ...(cards ? ["own" as const] : []), "all" as const];
  const jobs: { name: string; job: Job }[] = [
    ...(shop?.bench.decks ?? []).map((deck) => ({
      name: deck.name,
      job: { text: textOf(deck), cards },
    })),
    ...(shop?.info.decks ?? []).map(({ title, text }) => ({ name: title, job: { text } })),
    ...parts.map((part) => ({ name: t(`print.part.${part}`), job: { part, cards } })),
  ];
  const chosen = jobs[choice];
  return (
    <main className={`${css.panel} ${css.narrow}`}>
      <Pick
        label={t("print.what")}
        value={String(choice)}
        options={jobs.map(({ name }, place) => ({ value: String(place), label: local(name) }))}
        onChange={(value) => setChoice(Number(value))}
      />
      {chosen && <PrintForm game={game} {...chosen} />}
    </main>
  );
}
