import { useTranslation } from "react-i18next";
import { localize } from "../../../../i18n/glossary";
import { useControls } from "../../controls/context";
import { raised } from "../../geometry";
import { toSpot } from "../../view";
import { usePercent } from "../usePercent";
import css from "./Targeting.module.css";

const NUDGE = 8;

/** The target and the chance to hit it, with buttons to try the next one or to aim higher. */
export function Targeting() {
  const { t } = useTranslation("battles");
  const percent = usePercent();
  const { view, selection, plan, options, put, armed } = useControls();
  if (!armed) return null;
  const aim = plan?.aim;
  const targets = options.flatMap(({ action: [, gun, foe] }) =>
    gun === selection.ids[0] ? [Number(foe)] : [],
  );
  const place = targets.indexOf(selection.foe ?? -1);

  function button(name: string, sign: string, onClick: () => void) {
    return (
      <button
        type="button"
        title={t(`sights.${name}`)}
        aria-label={t(`sights.${name}`)}
        onClick={onClick}
      >
        {sign}
      </button>
    );
  }
  const cycle = (by: number) => () =>
    put({ foe: targets.at((place < 0 ? Math.min(by, 0) : place + by) % targets.length) });
  const nudge = (by: number) => () => {
    const from = selection.spot ?? toSpot(aim?.point ?? []);
    put({ foe: selection.foe, spot: raised(from, Math.max(by, -from[2])) });
  };

  return (
    <div className={css.sights}>
      {targets.length > 0 && button("previous", "‹", cycle(-1))}
      <p role="status">
        <b>
          {localize(view.pieces[selection.foe ?? -1]?.name) ||
            t(aim ? "sights.free" : "sights.none")}
        </b>{" "}
        <small>
          {aim
            ? t("sights.chance", { chance: percent(aim.chance) })
            : t("sights.targets", { count: targets.length })}
        </small>
      </p>
      {targets.length > 0 && button("next", "›", cycle(1))}
      {aim && selection.pinned && button("higher", "↑", nudge(NUDGE))}
      {aim && selection.pinned && button("lower", "↓", nudge(-NUDGE))}
    </div>
  );
}
