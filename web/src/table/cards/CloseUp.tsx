import type { ReactNode } from "react";
import type { Message } from "../../api/client";
import { useGameTranslation, useTable } from "../context";
import { useTerms } from "../panels/terms";
import css from "./CloseUp.module.css";

interface Props {
  card: ReactNode;
  /** Why it cannot be used now. */
  refusal?: Message | null;
  keywords: string[];
  /** Its numbers, each of which has a `stat.` phrase and a `meaning.` one. */
  stats: string[];
  /** Paragraphs about how it stands. */
  children: ReactNode;
}

/** A card, large, with how it stands and what its keywords mean. */
export function CloseUp({ card, refusal, keywords, stats, children }: Props) {
  const { t } = useGameTranslation();
  const { say } = useTable();
  useTerms([
    ...keywords.map((word) => t(`keyword.${word}`)),
    ...stats.map((stat) => t(`stat.${stat}`)),
  ]);
  return (
    <div className={css.room} aria-hidden="true">
      <div className={css.inspector}>
        <div className={css.card}>{card}</div>
        <div className={css.notes}>
          {refusal && <p data-alarm>{say(refusal)}</p>}
          {children}
          {[...new Set(keywords)].map((keyword) => (
            <p key={keyword}>
              <b>{t(`keyword.${keyword}`)}</b> {t(`meaning.${keyword}`)}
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
