import { useTranslation } from "react-i18next";
import type { Schemas } from "../../app/api";
import css from "./Coach.module.css";

interface Props {
  review: Schemas["Review"];
  onPick(step: number): void;
}

/** The chance to win, turn by turn. The list beside it says the same to a keyboard. */
export function Graph({ review: { chances, turning_points }, onPick }: Props) {
  const { t } = useTranslation();
  const across = (turn: number) => (100 * turn) / Math.max(chances.length - 1, 1);
  const line = chances.map(({ chance }, turn) => `${across(turn)},${100 * (1 - chance)}`).join(" ");
  const told = chances.map(({ chance }) => t("coach.chance", { chance })).join(", ");
  return (
    <figure className={css.graph}>
      <div className={css.scale} aria-hidden>
        {[1, 0.5, 0].map((chance) => (
          <span key={chance}>{t("coach.chance", { chance })}</span>
        ))}
      </div>
      <div className={css.plot}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img">
          <title>{t("coach.graph", { chances: told })}</title>
          <polygon points={`0,100 ${line} 100,100`} />
          <line x1="0" x2="100" y1="50" y2="50" />
          <polyline points={line} />
        </svg>
        {chances.map(({ step, chance }, turn) => (
          <button
            key={step}
            type="button"
            tabIndex={-1}
            className={css.turn}
            title={t("coach.turn_chance", { turn: turn + 1, chance })}
            style={{ left: `${across(turn)}%`, width: `${across(1)}%` }}
            onClick={() => onPick(step)}
          />
        ))}
        {turning_points.map(({ step, turn }, place) => (
          <button
            key={step}
            type="button"
            tabIndex={-1}
            className={css.mark}
            style={{
              left: `${across(turn - 1)}%`,
              top: `${100 * (1 - (chances[turn - 1]?.chance ?? 0))}%`,
            }}
            onClick={() => onPick(step)}
          >
            {place + 1}
          </button>
        ))}
      </div>
      <figcaption>{t("coach.turns", { count: chances.length - 1 })}</figcaption>
    </figure>
  );
}
