import { type CSSProperties, useState } from "react";
import { call, fetchFile, type Schemas } from "../../app/api";
import { Button } from "../../app/Button";
import { complaint } from "../../app/complaints";
import { Buttons, Dialog } from "../../app/Dialog";
import { download } from "../../app/download";
import { FileButton } from "../../app/FileButton";
import { Alarm } from "../../app/Page";
import { PictureButton } from "../../app/PictureButton";
import { useAttempt } from "../../app/useAttempt";
import { merged, type Row } from "../bench";
import { useShop, useWords } from "../context";
import { Problems } from "../Problems";
import css from "../Workshop.module.css";
import { Editor } from "./Editor";

const AT_ONCE = 60;

/** The player's own set: the editor, and the cards made so far. */
export function Cards() {
  const t = useWords();
  const { game, bench, change, own, Card } = useShop();
  const [file, setFile] = useState<Schemas["SetFile"]>();
  const [most, setMost] = useState(AT_ONCE);
  const { busy, failure, attempt } = useAttempt();

  const read = async (picked: File) =>
    setFile(await call(`/workshop/${game}/sets/read`, undefined, picked));
  const write = (name: string, form: string, rows?: Row[]) => () =>
    attempt(async () =>
      download(`${name}.${form}`, await fetchFile(`/workshop/${game}/sets/write`, { rows, form })),
    );

  /** Whatever was being typed is kept as a card, finished or not. */
  function edit(row: Row) {
    const kept =
      bench.replacing === null && Object.values(bench.draft).some(Boolean) && bench.draft.name;
    const cards = kept ? [...bench.cards, bench.draft] : bench.cards;
    change({ cards, draft: row, replacing: row.name ?? "" });
    scrollTo(0, 0);
  }

  const faulty = (place: number) => Number((own.cards[place]?.mistakes.length ?? 0) > 0);
  const places = [...bench.cards.keys()].sort((a, b) => faulty(b) - faulty(a) || b - a);
  const none = bench.cards.length === 0;
  return (
    <main className={css.split} style={{ "--aside": "28rem" } as CSSProperties}>
      <Editor />
      <section className={css.panel} aria-label={t("room.cards")}>
        <h2>{t("set.title", { count: bench.cards.length })}</h2>
        <div className={css.tools}>
          <FileButton disabled={busy} onPick={(picked) => attempt(() => read(picked))}>
            {t("set.upload")}
          </FileButton>
          <Button onClick={write(game, "xlsx")}>{t("set.bundled")}</Button>
          {["xlsx", "csv"].map((form) => (
            <Button
              key={form}
              disabled={none}
              onClick={write(t("set.file_name"), form, bench.cards)}
            >
              {t("set.download", { form })}
            </Button>
          ))}
        </div>
        <Alarm text={failure} />
        {none && <p className={css.note}>{t("set.none")}</p>}
        <div className={css.grid} style={{ "--card": "7.4rem" } as CSSProperties}>
          {places.slice(0, most).map((place) => {
            const [row, verdict] = [bench.cards[place], own.cards[place]];
            if (!row || !verdict) return null;
            return (
              <PictureButton
                key={place}
                says={t("set.edit", { card: row.name })}
                title={complaint(verdict.mistakes.join(" "))}
                onClick={() => edit(row)}
              >
                <Card face={verdict.face} />
                {faulty(place) > 0 && <mark data-bad="true">{t("set.faulty")}</mark>}
              </PictureButton>
            );
          })}
        </div>
        {places.length > most && (
          <Button onClick={() => setMost(most + AT_ONCE)}>
            {t("filter.more", { count: places.length - most })}
          </Button>
        )}
      </section>
      {file && <Uploaded file={file} onClose={() => setFile(undefined)} />}
    </main>
  );
}

function Uploaded({ file, onClose }: { file: Schemas["SetFile"]; onClose(): void }) {
  const t = useWords();
  const { bench, change } = useShop();
  const { rows, problems, unread } = file;
  const together = merged(bench.cards, rows);
  const replaced = bench.cards.length + rows.length - together.length;
  const take = (cards: Row[]) => () => {
    change({ cards });
    onClose();
  };
  return (
    <Dialog title={t("set.read", { count: rows.length })} onClose={onClose}>
      <Problems reasons={problems.map(({ message }) => message)} fine={t("set.fine")} />
      {problems.length > 0 && rows.length > 0 && <p>{t("set.mend")}</p>}
      {unread.length > 0 && (
        <p className={css.note}>{t("set.unread", { columns: unread.join(", ") })}</p>
      )}
      {replaced > 0 && <p>{t("set.replaces", { count: replaced })}</p>}
      {rows.length > 0 && (
        <Buttons>
          <Button tone="gold" data-first onClick={take(together)}>
            {t("set.add")}
          </Button>
          {bench.cards.length > replaced && (
            <Button onClick={take(rows)}>{t("set.replace")}</Button>
          )}
        </Buttons>
      )}
    </Dialog>
  );
}
