import { useTable } from "../../../table/context";
import { pieceAnchor } from "../../../table/input/anchors";
import { Picture } from "../cards/Card";
import { useControls } from "../controls/useBoardControls";
import { roleOf, type Unit } from "../view";
import css from "./UnitStrip.module.css";

const MOST_PIPS = 16;

/** A side's units in miniature. While it is not enlarged, its arrows and wounds land here. */
export function UnitStrip({ units, anchored }: { units: Unit[]; anchored: boolean }) {
  const { faceOf } = useTable();
  const { view, fights, aiming } = useControls();
  const listed = units.length > MOST_PIPS ? units.slice(0, MOST_PIPS - 1) : units;
  return (
    <span className={css.strip}>
      {listed.map(({ id, card, token, tapped }) => {
        const face = faceOf(card, token);
        const fight = fights.find(({ unit }) => unit === id);
        return (
          <span
            key={id}
            data-anchor={anchored ? pieceAnchor(id) : undefined}
            data-tapped={tapped}
            data-role={fight && roleOf(view, fight)}
            data-wanted={anchored && aiming.targets.has(id)}
          >
            {face && <Picture face={face} />}
          </span>
        );
      })}
      {units.length > listed.length && <b>+{units.length - listed.length}</b>}
    </span>
  );
}
