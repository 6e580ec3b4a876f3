import shooting from "icon:cannon-shot";
import melee from "icon:crossed-swords";
import magic from "icon:fairy-wand";
import deployment from "icon:flag-objective";
import resuscitation from "icon:health-normal";
import initiative from "icon:rolling-dices";
import manoeuvre from "icon:walking-boot";
import type { CSSProperties } from "react";
import { useTranslation } from "react-i18next";
import { localize } from "../../../i18n/glossary";
import { Icon } from "../../../ui/Icon";
import { plasticOf } from "../art/palette";
import { useControls } from "../controls/context";
import css from "./Phases.module.css";

const ICONS: Record<string, string> = {
  deployment,
  initiative,
  resuscitation,
  magic,
  manoeuvre,
  melee,
  shooting,
};
/** From so many rounds before a quiet battle is called off, the count is shown. */
const WARNING_ROUNDS = 5;

/** The round, and the phases of the turn with what is left of this one's roll. */
export function Phases() {
  const { t } = useTranslation("battles");
  const { view } = useControls();
  const { phase, round, steps, shots, points, terms, rounds_left: left } = view;
  const seat = !view.phases.includes(phase) ? (view.asking?.seat ?? 0) : view.active;
  const counts: Record<string, number> = { manoeuvre: steps, shooting: shots || points };
  const phases = view.phases.includes(phase) ? view.phases : [phase];
  return (
    <div className={css.bar} style={{ "--side": plasticOf(seat).body } as CSSProperties}>
      <h1>{round ? t("round", { round }) : localize(view.battlefield.name)}</h1>
      <ol aria-label={t("phase.label")}>
        {phases.map((name) => (
          <li key={name} aria-current={name === phase ? "step" : undefined}>
            <Icon outline={ICONS[name] ?? ""} />
            <span>{t(`phase.${name}`)}</span>
            {name === phase && Boolean(counts[name]) && (
              <b>{t(terms ? "left.points" : `left.${name}`, { count: counts[name] })}</b>
            )}
          </li>
        ))}
      </ol>
      {round > 0 && (left <= WARNING_ROUNDS || Boolean(terms?.turns)) && view.asking && (
        <p>{t("rounds_left", { count: left + 1 })}</p>
      )}
    </div>
  );
}
