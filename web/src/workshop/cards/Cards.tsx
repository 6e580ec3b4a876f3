import { type CSSProperties, useState } from "react";
import { call, fetchFile, messageOf, type Schemas } from "../../api/client";
import { useSharedMutation } from "../../api/queries";
import { download } from "../../browser/download";
import { ignoreSecondTap } from "../../browser/secondTap";
import { wordErrors } from "../../i18n/errors";
import { localize } from "../../i18n/glossary";
import { Button } from "../../ui/Button";
import { Buttons, Dialog } from "../../ui/Dialog";
import { FileButton } from "../../ui/FileButton";
import { Alert } from "../../ui/Page";
import { PictureButton } from "../../ui/PictureButton";
import { importing, setting, successorsOf } from "../changes";
import { usePhrases, useWorkshop } from "../context";
import { Problems } from "../Problems";
import { Rewordings } from "../published/Rewordings";
import css from "../Workshop.module.css";
import { isKeyword, type OwnCard, type Row, rowOf } from "../workspace";
import { Editor } from "./Editor";
import { KeywordNote } from "./KeywordNote";

const AT_ONCE = 60;

/** The player's own set: the editor, and the cards made so far. */
export function Cards() {
  const t = usePhrases();
  const { game, workspace, change, own, rows: checked, Card } = useWorkshop();
  const [file, setFile] = useState<Schemas["SetFile"]>();
  const [most, setMost] = useState(AT_ONCE);
  const { mutate, isPending, error } = useSharedMutation();

  const read = async (picked: File) =>
    setFile(await call(`/workshop/${game}/sets/read`, undefined, picked));
  const write = (name: string, form: string, rows?: Row[]) => () =>
    mutate(async () =>
      download(`${name}.${form}`, await fetchFile(`/workshop/${game}/sets/write`, { rows, form })),
    );

  function edit({ id }: OwnCard) {
    change(setting({ editing: id }));
    scrollTo(0, 0);
  }

  const verdicts = new Map(checked.map(({ id }, place) => [id, own.cards[place]]));
  const faulty = ({ id }: OwnCard) => Number((verdicts.get(id)?.mistakes.length ?? 0) > 0);
  const cards = workspace.cards.toReversed().sort((a, b) => faulty(b) - faulty(a));
  const aside = workspace.drafts.filter(({ id }) => id !== workspace.editing);
  const none = workspace.cards.length === 0;
  return (
    <main className={css.split} style={{ "--aside": "28rem" } as CSSProperties}>
      <Editor />
      <section className={css.panel} aria-label={t("room.cards")}>
        <h2>{t("set.title", { count: workspace.cards.length })}</h2>
        <div className={css.tools}>
          <FileButton disabled={isPending} onPick={(picked) => mutate(() => read(picked))}>
            {t("set.upload")}
          </FileButton>
          <Button onClick={write(game, "xlsx")}>{t("set.bundled")}</Button>
          {["xlsx", "csv"].map((form) => (
            <Button
              key={form}
              disabled={none}
              onClick={write(t("set.file_name"), form, workspace.cards.map(rowOf))}
            >
              {t("set.download", { form })}
            </Button>
          ))}
        </div>
        <Alert text={messageOf(error)} />
        {aside.length > 0 && (
          <section className={css.tools} aria-label={t("set.drafts")}>
            <h2>{t("set.drafts")}</h2>
            {aside.map((draft) => (
              <Button key={draft.id} className={css.long} onClick={() => edit(draft)}>
                {localize(draft.name) || draft.name_ru || t("set.nameless")}
              </Button>
            ))}
          </section>
        )}
        {none && <p className={css.note}>{t("set.none")}</p>}
        <div className={css.grid} style={{ "--card": "7.4rem" } as CSSProperties}>
          {cards.slice(0, most).map((card) => {
            const verdict = verdicts.get(card.id);
            return (
              <PictureButton
                key={card.id}
                says={t("set.edit", { card: card.name })}
                title={verdict && wordErrors(verdict.coded_mistakes).join(" ")}
                onClick={() => edit(card)}
              >
                {isKeyword(card) ? (
                  <KeywordNote row={card} />
                ) : verdict ? (
                  <Card face={verdict.face} />
                ) : (
                  <span className={css.blank}>{card.name}</span>
                )}
                {faulty(card) > 0 && <mark data-bad="true">{t("set.faulty")}</mark>}
              </PictureButton>
            );
          })}
        </div>
        {cards.length > most && (
          <Button onClick={() => setMost(most + AT_ONCE)}>
            {t("filter.more", { count: cards.length - most })}
          </Button>
        )}
        <Rewordings />
      </section>
      {file && <Uploaded file={file} onClose={() => setFile(undefined)} />}
    </main>
  );
}

function Uploaded({ file, onClose }: { file: Schemas["SetFile"]; onClose(): void }) {
  const t = usePhrases();
  const { workspace, change } = useWorkshop();
  const { rows, problems, unread, coded_notes: notes } = file;
  const replaced = successorsOf(workspace.cards, rows).size;
  const take = (alone: boolean) => () => {
    ignoreSecondTap();
    change(importing(rows, alone));
    onClose();
  };
  return (
    <Dialog title={t("set.read", { count: rows.length })} onClose={onClose}>
      <Problems reasons={wordErrors(problems)} fine={t("set.fine")} />
      {problems.length > 0 && rows.length > 0 && <p>{t("set.mend")}</p>}
      {unread.length > 0 && (
        <p className={css.note}>{t("set.unread", { columns: unread.join(", ") })}</p>
      )}
      {notes.length > 0 && <p className={css.note}>{wordErrors(notes).join(" ")}</p>}
      {replaced > 0 && <p>{t("set.replaces", { count: replaced })}</p>}
      {rows.length > 0 && (
        <Buttons>
          <Button tone="gold" data-first onClick={take(false)}>
            {t("set.add")}
          </Button>
          {workspace.cards.length > replaced && (
            <Button onClick={take(true)}>{t("set.replace")}</Button>
          )}
        </Buttons>
      )}
    </Dialog>
  );
}
