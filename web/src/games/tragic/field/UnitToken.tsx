import tapped from "icon:clockwise-rotation";
import dying from "icon:death-skull";
import fresh from "icon:night-sleep";
import { useTranslation } from "react-i18next";
import { useMarks } from "../../../table/cards/Altered";
import { HarmMark } from "../../../table/cards/HarmMark";
import { useKeywords } from "../../../table/cards/keywords";
import { PieceName } from "../../../table/cards/PieceName";
import { useTable } from "../../../table/context";
import { Icon } from "../../../ui/Icon";
import { PictureButton } from "../../../ui/PictureButton";
import { Picture } from "../cards/Card";
import { KEYWORD_ICONS, tintOf } from "../cards/symbols";
import { useControls } from "../controls/useBoardControls";
import { healthOf, roleOf, STATS, type Unit } from "../view";
import css from "./UnitToken.module.css";
import { Upgrades } from "./Upgrades";

const STATUS_ICONS = { dying, tapped, fresh };

export function statusOf(unit: Unit): keyof typeof STATUS_ICONS | undefined {
  if (unit.dying) return "dying";
  if (unit.tapped) return "tapped";
  return unit.fresh && !unit.keywords.includes("Dash") ? "fresh" : undefined;
}

/** A unit in play, as wide as its parent, with its upgrades tucked under it. */
export function UnitToken({ unit }: { unit: Unit }) {
  const { t } = useTranslation("tragic");
  const { isYou } = useTable();
  const { view, forPiece, fights, pieceName } = useControls();
  const { nameOf } = useKeywords();
  const marks = useMarks(unit.altered, useTable().faceOf(unit.card, unit.token));
  const fight = fights.find((fight) => fight.unit === unit.id);
  const role = fight && roleOf(view, fight);
  const target = isYou(fight?.against) ? t("seat.you_object") : pieceName(fight?.against);
  const status = statusOf(unit);
  const [st, ag, en] = unit.stats;
  const label = [
    t("piece.unit", { card: unit.card, st, ag, en }),
    unit.damage > 0 && t("piece.damaged", { count: unit.damage }),
    status && t(`piece.${status}`),
    role && t(`piece.${role}`, { target }),
    ...unit.keywords.map(nameOf),
    ...marks.flatMap(({ words }) => words),
  ];
  return (
    <div className={css.slot} data-role={role} data-status={status}>
      <Upgrades host={unit} />
      <PictureButton
        className={css.token}
        data-picked={view.picked.includes(unit.id)}
        says={label.filter(Boolean).join(", ")}
        {...forPiece(unit.id, unit)}
      >
        <UnitFace unit={unit} />
      </PictureButton>
    </div>
  );
}

/** What a unit looks like: its picture, its name, and its stats as they are now. */
export function UnitFace({ unit }: { unit: Unit }) {
  const { t } = useTranslation("tragic");
  const face = useTable().faceOf(unit.card, unit.token);
  const { harmTo } = useControls();
  const { iconOf } = useKeywords();
  const marks = useMarks(unit.altered, face);
  const status = statusOf(unit);
  return (
    <span className={css.body} style={face && tintOf(face)}>
      {face && <Picture face={face} />}
      <PieceName className={css.name} card={unit.card} />
      <span className={css.stats}>
        {STATS.map((stat, place) => {
          const now = unit.stats[place] ?? 0;
          const hurt = stat === "en" && unit.damage > 0;
          const shown = hurt ? healthOf(unit) : now;
          const better = Math.sign(now - (unit.printed[place] ?? 0));
          return (
            <span key={stat} data-better={better} data-hurt={hurt} data-long={shown > 9}>
              <small>{t(`stat.${stat}`)}</small>
              {shown}
            </span>
          );
        })}
      </span>
      <span className={css.keywords}>
        {unit.keywords.map((word) => {
          const outline = iconOf(word, KEYWORD_ICONS);
          return outline && <Icon key={word} outline={outline} />;
        })}
      </span>
      <span className={css.marks}>
        {status && <Icon outline={STATUS_ICONS[status]} />}
        {unit.damage > 0 && <b>−{unit.damage}</b>}
        {marks.map(({ outline, value }) => (
          <span key={outline} className={css.altered}>
            <Icon outline={outline} />
            {value}
          </span>
        ))}
      </span>
      <HarmMark harm={harmTo(unit.id)} />
    </span>
  );
}
