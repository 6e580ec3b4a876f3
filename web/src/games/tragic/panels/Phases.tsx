import { useTranslation } from "react-i18next";
import { useControls } from "../controls/useBoardControls";
import css from "./Phases.module.css";

const PHASES = ["start", "main", "attackers", "blockers", "strikes", "second main", "end"];

/** Which turn it is, and a row of lamps for its phases. */
export function Phases() {
  const { t } = useTranslation("tragic");
  const { phase, turn, turn_limit: limit, sides, active } = useControls().view;
  const round = Math.max(sides[active]?.turns ?? 0, 1);
  return (
    <section className={css.phases} aria-label={t("zone.phase")}>
      <b>{t(`phase.${phase}`)}</b>
      <span data-last={round === limit}>
        {limit === null
          ? turn > 0 && t("phase.turn", { turn })
          : t("phase.round", { round, limit })}
      </span>
      <div aria-hidden="true">
        {PHASES.map((name, place) => (
          <i
            key={name}
            title={t(`phase.${name}`)}
            data-when={Math.sign(place - PHASES.indexOf(phase))}
          />
        ))}
      </div>
    </section>
  );
}
