import { useGameTranslation } from "../../../table/context";
import { Sprite } from "../art/Sprite";
import { useControls } from "../controls";
import css from "./Status.module.css";

/** A border this near to closing is drawn on the map. */
export const WARNING_ROUNDS = 3;

/** The round, what the world is about to do, and what is left of the steps and the deck. */
export function Status() {
  const { t } = useGameTranslation();
  const { round, border, steps_left, water_steps, deck_size } = useControls().view;
  const { closes_in, exhaustion, free_attacks } = border;
  const dry = t("status.steps", { count: steps_left });
  const steps = water_steps ? t("status.water_steps", { steps: dry, more: water_steps }) : dry;

  function omen(): string {
    if (exhaustion > 0) return t("status.exhaustion", { count: exhaustion });
    if (closes_in === null) return t("status.closed", { round: border.exhaustion_round });
    return t("status.closes", { count: closes_in });
  }

  return (
    <div className={css.status}>
      <h1>{round ? t("status.round", { round }) : t("status.opening")}</h1>
      <p data-near={(closes_in ?? 0) <= WARNING_ROUNDS}>
        {free_attacks > 0 && (
          <b title={t("status.showdown_means", { count: free_attacks })}>{t("status.showdown")} </b>
        )}
        {round > 0 && omen()}
      </p>
      {round > 0 && (
        <span role="img" aria-label={steps} title={steps}>
          <Sprite of="boot" /> {steps_left}
          {water_steps > 0 && <small>+{water_steps}</small>}
        </span>
      )}
      <span
        className={css.deck}
        role="img"
        aria-label={t("status.deck", { count: deck_size })}
        title={t("status.deck", { count: deck_size })}
      >
        <Sprite of="cards" /> {deck_size}
      </span>
    </div>
  );
}
