import type { ReactNode } from "react";
import type { Message } from "../../app/api";
import { useGameTranslation, useTable } from "../context";
import css from "./CloseUp.module.css";

interface Props {
  card: ReactNode;
  /** Why it cannot be used now. */
  refusal?: Message | null;
  keywords: string[];
  /** Paragraphs about how it stands. */
  children: ReactNode;
}

/** A card, large, with how it stands and what its keywords mean. */
export function CloseUp({ card, refusal, keywords, children }: Props) {
  const { t } = useGameTranslation();
  const { say } = useTable();
  return (
    <div className={css.inspector} aria-hidden="true">
      <div className={css.card}>{card}</div>
      <div className={css.notes}>
        {refusal && <p data-alarm>{say(refusal)}</p>}
        {children}
        {[...new Set(keywords)].map((keyword) => (
          <p key={keyword}>
            <b>{t(`keyword.${keyword}`)}</b> {t(`meaning.${keyword}`)}
          </p>
        ))}
      </div>
    </div>
  );
}
