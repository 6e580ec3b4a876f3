import { useState } from "react";
import { call, type Face, type Schemas } from "../../api/client";
import { useDebouncedQuery } from "../../api/useDebouncedQuery";
import { ignoreSecondTap } from "../../browser/secondTap";
import { wordErrors } from "../../i18n/errors";
import { language } from "../../i18n/language";
import { Button } from "../../ui/Button";
import { Buttons, Dialog } from "../../ui/Dialog";
import { Alert } from "../../ui/Page";
import { TextBox } from "../cards/TextBox";
import type { Change } from "../changes";
import { usePhrases, useWorkshop } from "../context";
import { Pending, Problems } from "../Problems";
import shared from "../Workshop.module.css";
import { retyping, rewording, unwording } from "./changes";
import { collectionPath } from "./collections";
import css from "./Published.module.css";
import type { PublishedCard } from "./usePublished";

/** A card's text as it is played, in the page's language. */
export function readingOf({ paragraphs, russian }: Face): string[] {
  return language === "ru" ? paragraphs.map((one) => russian[one] ?? one) : paragraphs;
}

/** What the database prints on a card, beside how it is played. Either way it can be reworded. */
export function CardReading({ card, typing, onClose }: Props) {
  const t = usePhrases();
  const { workspace, change, Card } = useWorkshop();
  const [editing, setEditing] = useState(typing || card.id in workspace.retyped);
  const rows = workspace.rewordings.filter(({ id }) => card.ids.includes(id));
  const own = card.reworded && rows.some(({ hash }) => hash === card.hash);
  const { face } = card;
  const verdict =
    face.unread.length > 0 ? "by_hand" : own ? "yours" : card.reworded ? "ours" : "read";
  return (
    <Dialog look="wide" title={face.name} onClose={onClose}>
      {editing ? (
        <Reword card={card} onDone={onClose} />
      ) : (
        <div className={css.sides}>
          <Card face={face} />
          <div>
            <Printed card={card} />
            <section aria-label={t("reading.ours")}>
              <h3>{t("reading.ours")}</h3>
              {readingOf(face).map((paragraph) => (
                <p key={paragraph}>{paragraph}</p>
              ))}
              {face.paragraphs.length === 0 && <p>{t("reading.no_text")}</p>}
            </section>
            <p className={verdict === "by_hand" ? shared.note : shared.fine}>
              {t(`reading.${verdict}_verdict`)}
            </p>
            <Buttons>
              <Button onClick={() => setEditing(true)}>
                {t(card.lacks_text ? "reword.type" : "reword.begin")}
              </Button>
              {rows.length > 0 && (
                <Button onClick={() => change(unwording(card.ids))}>{t("reword.drop")}</Button>
              )}
            </Buttons>
          </div>
        </div>
      )}
    </Dialog>
  );
}

interface Props {
  card: PublishedCard;
  /** It opens at the editor. */
  typing?: boolean;
  onClose(): void;
}

function Printed({ card }: { card: PublishedCard }) {
  const t = usePhrases();
  return (
    <section aria-label={t("reading.printed")}>
      <h3>
        {t("reading.printed")} <small>{card.sets.join(", ")}</small>
      </h3>
      {card.printed && <p lang="ru">{card.printed}</p>}
      {card.lacks_text && <p className={shared.note}>{t("reading.lacking")}</p>}
      {!card.printed && !card.lacks_text && <p>{t("reading.no_text")}</p>}
    </section>
  );
}

const check = ({ path, ...draft }: Schemas["RewordingDraft"] & { path: string }) =>
  call<Schemas["RewordingCheck"]>(path, undefined, draft);

function Reword({ card, onDone }: { card: PublishedCard; onDone(): void }) {
  const t = usePhrases();
  const { game, workspace, change, published, Card } = useWorkshop();
  const { id, hash, lacks_text } = card;
  const saved = workspace.rewordings.find((row) => card.ids.includes(row.id) && row.hash === hash);
  const blank = lacks_text && !card.reworded;
  const text =
    workspace.retyped[id] ??
    saved?.typed ??
    (saved?.text || undefined) ??
    (blank ? "" : readingOf(card.face).join("\n"));
  const [caret, setCaret] = useState(0);
  const path = `${collectionPath(game, published?.id ?? "")}/card`;
  const { last, fresh, failure } = useDebouncedQuery("rewording", check, { path, id, text, caret });
  // Moving the caret asks again, but changes no verdict.
  const verdict = last?.question.text === text ? last.answer : undefined;
  const sound = verdict?.mistakes.length === 0 ? verdict : undefined;

  function finish(...changes: Change[]) {
    ignoreSecondTap();
    for (const one of [...changes, retyping(id)]) change(one);
    onDone();
  }

  return (
    <div className={css.sides}>
      <Card face={text.trim() && last ? last.answer.face : card.face} />
      <div>
        <Printed card={card} />
        <TextBox
          text={text}
          hint={t(lacks_text ? "reword.copy" : "reword.say")}
          advice={fresh && (text.trim() || !lacks_text) ? last?.answer : undefined}
          face={text.trim() && last?.answer.mistakes.length === 0 ? last.answer.face : undefined}
          onChange={(typed) => change(retyping(id, typed))}
          onCaret={setCaret}
        />
        {text.trim() &&
          (verdict ? (
            <Problems
              reasons={wordErrors(verdict.coded_mistakes)}
              fine={t(verdict.face.unread.length > 0 ? "reword.by_hand" : "reword.fine")}
            />
          ) : (
            <Pending text={t("checking")} />
          ))}
        {sound && <p className={shared.note}>{wordErrors(sound.coded_notes).join(" ")}</p>}
        <Alert text={failure} />
        <Buttons>
          <Button
            tone="gold"
            disabled={!sound || !text.trim()}
            onClick={() =>
              sound && finish(rewording([{ ...saved, ...sound.row, id, hash, typed: text }]))
            }
          >
            {t("editor.save")}
          </Button>
          <Button onClick={() => finish()}>{t("cancel")}</Button>
        </Buttons>
      </div>
    </div>
  );
}
