import { useTranslation } from "react-i18next";
import type { Action, Outcome } from "../../api/client";
import css from "./Forecast.module.css";

const MOST_LINES = 6;

interface Props {
  outcomes: Outcome[];
  nameOf(piece: number): string;
  /** In words, the opponent's answer that leads to an outcome. */
  condition(answer: Action): string;
  /** Whether a piece is called "You". */
  isYou?(piece: number): boolean;
}

export function Forecast({ outcomes, nameOf, condition, isYou }: Props) {
  const { t, i18n } = useTranslation();
  if (outcomes.length === 0) return null;
  const percent = new Intl.NumberFormat(i18n.language, { style: "percent" });

  function words({ harm, winners }: Outcome): string {
    const parts = harm.map(({ piece, wounds, fate }) => {
      const kind = fate !== "stays" ? fate : wounds > 0 ? "wounds" : "heals";
      const context = isYou?.(piece) ? "you" : undefined;
      return t(`forecast.${kind}`, { card: nameOf(piece), count: Math.abs(wounds), context });
    });
    if (winners) parts.push(t("forecast.ends"));
    const line = parts.join(", ") || t("forecast.nothing");
    return line.charAt(0).toUpperCase() + line.slice(1);
  }

  return (
    <div className={css.forecast} role="status" aria-label={t("forecast.title")}>
      {outcomes.slice(0, MOST_LINES).map((outcome) => (
        <p key={JSON.stringify(outcome)}>
          {outcome.answer && <span>{condition(outcome.answer)} </span>}
          {outcome.chance < 1 && (
            <span>{t("forecast.chance", { chance: percent.format(outcome.chance) })} </span>
          )}
          <b>{words(outcome)}</b>
        </p>
      ))}
      {outcomes.length > MOST_LINES && (
        <p>{t("forecast.more", { count: outcomes.length - MOST_LINES })}</p>
      )}
    </div>
  );
}
