import type { Schemas } from "../../api/client";
import { useGameTranslation } from "../context";
import css from "./Coach.module.css";

interface Props {
  review: Schemas["Review"];
  onPick(step: number): void;
}

/** The chance to win, turn by turn. The list beside it says the same to a keyboard. */
export function Graph({ review: { chances, turning_points }, onPick }: Props) {
  const { t } = useGameTranslation();
  const end = chances.length - 1;
  const across = (place: number) => (100 * place) / Math.max(end, 1);
  const down = (place: number) => 100 * (1 - (chances[place]?.chance ?? 0));
  // A game that ended before its first turn has only its end, which is drawn level.
  const line = [...chances.map((_, n) => `${across(n)},${down(n)}`), `100,${down(end)}`].join(" ");
  const [first, last] = [chances[0]?.turn, chances[end]?.turn];
  const span =
    first === last ? t("coach.turn", { turn: first }) : t("coach.turns", { first, last });
  const placeOf = (step: number) =>
    Math.max(
      chances.findLastIndex((at) => at.step <= step),
      0,
    );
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
        {chances.map(({ step, turn, chance }, place) => (
          <button
            key={step}
            type="button"
            tabIndex={-1}
            className={css.turn}
            title={t("coach.chance_at", {
              when: place === end ? t("coach.end") : t("coach.turn", { turn }),
              chance,
            })}
            style={{ left: `${across(place)}%`, width: `${across(1)}%` }}
            onClick={() => onPick(step)}
          />
        ))}
        {turning_points.map(({ step }, rank) => (
          <button
            key={step}
            type="button"
            tabIndex={-1}
            className={css.mark}
            style={{
              left: `${across(placeOf(step))}%`,
              top: `${down(placeOf(step))}%`,
            }}
            onClick={() => onPick(step)}
          >
            {rank + 1}
          </button>
        ))}
      </div>
      <figcaption>{end > 0 ? span : t("coach.unbegun")}</figcaption>
    </figure>
  );
}
