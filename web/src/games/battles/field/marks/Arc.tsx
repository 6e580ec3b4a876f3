import { type Projection, trace } from "../../camera/projection";
import { useControls } from "../../controls/context";
import { ownRisks } from "../../controls/plan";
import { raised } from "../../geometry";
import { usePercent } from "../../hud/usePercent";
import { type Aim, type Spot, spotsOf, toSpot } from "../../view";
import css from "./Arc.module.css";
import { Label } from "./Label";

/** A true shell's flight with its shadow, where typical shells go, and whom they endanger. */
export function Arc({ projection, aim }: { projection: Projection; aim: Aim }) {
  const percent = usePercent();
  const { view } = useControls();
  const arc = aim.arc.map(toSpot);
  const scatter = [...new Set(aim.scatter.map((point) => trace(projection, [toSpot(point)])))];
  return (
    <g data-arc data-blocked={aim.blocked} className={css.arc}>
      <polyline
        className={css.shadow}
        points={trace(
          projection,
          arc.map(([x, y]): Spot => [x, y, 0]),
        )}
      />
      <polyline className={css.edge} points={trace(projection, arc)} />
      <polyline className={css.flight} points={trace(projection, arc)} />
      <path
        className={css.scatter}
        d={scatter.flatMap((at) => (at ? [`M${at}h0`] : [])).join("")}
      />
      <Label
        projection={projection}
        at={raised(toSpot(aim.point), 30)}
        text={percent(aim.chance)}
        tone="chance"
        lift={28}
      />
      {ownRisks(aim, view).flatMap(({ piece, chance }) =>
        spotsOf([piece]).map((at) => (
          <Label
            key={piece.id}
            projection={projection}
            at={raised(at, piece.height)}
            text={`! ${percent(chance)}`}
            tone="danger"
            lift={8}
          />
        )),
      )}
    </g>
  );
}
