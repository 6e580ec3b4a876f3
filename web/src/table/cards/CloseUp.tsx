import type { ReactNode } from "react";
import type { Face, Message } from "../../api/client";
import { useGameTranslation, useTable } from "../context";
import { useTerms } from "../panels/terms";
import { type Altered, AlteredNotes } from "./Altered";
import css from "./CloseUp.module.css";
import { useKeywords } from "./keywords";

interface Props {
  card: ReactNode;
  face: Face;
  altered?: Altered;
  /** Why it cannot be used now. */
  refusal?: Message | null;
  /** Those that it has in play, besides any that its text mentions. */
  keywords: string[];
  /** Its numbers, each of which has a `stat.` phrase and a `meaning.` one. */
  stats: string[];
  /** Paragraphs about how it stands. */
  children: ReactNode;
}

/** A card, large, with how it stands and what its keywords mean. */
export function CloseUp({ card, face, altered, refusal, keywords, stats, children }: Props) {
  const { t } = useGameTranslation();
  const { say } = useTable();
  const { isPrinted, nameOf, meaningOf } = useKeywords();
  const words = [...new Set([...keywords, ...(altered?.blank ? [] : face.keywords)])];
  useTerms([...words.filter(isPrinted).map(nameOf), ...stats.map((stat) => t(`stat.${stat}`))]);
  return (
    <div className={css.room} aria-hidden="true">
      <div className={css.inspector}>
        <div className={css.card}>{card}</div>
        <div className={css.notes}>
          {refusal && <p data-alarm>{say(refusal)}</p>}
          {children}
          {!face.enforced && <p>{t("hand.means")}</p>}
          <AlteredNotes altered={altered} />
          {words.map((keyword) => (
            <p key={keyword}>
              <b>{nameOf(keyword)}</b> {meaningOf(keyword, face)}{" "}
              {!isPrinted(keyword) && <small>{t("altered.defined")}</small>}
            </p>
          ))}
          {stats.length > 0 && (
            <p data-soft>
              {stats.map((stat) => (
                <span key={stat}>
                  <b>{t(`stat.${stat}`)}</b> {t(`meaning.${stat}`)}{" "}
                </span>
              ))}
              {t("rules.more")}
            </p>
          )}
        </div>
      </div>
    </div>
  );
}
