import { useTranslation } from "react-i18next";
import { type Projection, trace } from "../../camera/projection";
import { along, bearing, heading, legsOf, lengthOf, plus, raised } from "../../geometry";
import { type Route, type Spot, toSpot } from "../../view";
import { Label } from "./Label";

const HALF_WIDTH = 4.5;
const LABEL_HEIGHT = 65;
const CENTIMETRE = 10;

/** A tailor's tape along a route, with a mark at each centimetre and a red one at each step. */
export function Tape({
  projection,
  route,
  step,
}: {
  projection: Projection;
  route: Route;
  step: number;
}) {
  const { t } = useTranslation("battles");
  const points = route.points.map(toSpot);
  const end = points.at(-1) ?? toSpot([]);
  const half = Math.max(HALF_WIDTH, 4 / (projection.project(end).scale || 1));
  const side = (at: Spot, facing: number, by: number) => plus(at, heading(facing + 90), by * half);
  const marks = Array.from({ length: Math.floor(lengthOf(points) / CENTIMETRE) }, (_, n) => {
    const distance = (n + 1) * CENTIMETRE;
    const { at, facing = 0 } = along(points, distance);
    const whole = distance % step === 0;
    return { distance, whole, line: [side(at, facing, 1), side(at, facing, whole ? -1 : 0)] };
  });
  const length = t("tape", { count: route.steps, cm: (route.cost / CENTIMETRE).toFixed(1) });
  return (
    <g data-tape>
      {legsOf(points).map(([from, to], leg) => {
        const upright = from[0] === to[0] && from[1] === to[1];
        const facing = upright ? bearing(points[leg - 1] ?? end, from) : bearing(from, to);
        const strip = [
          side(from, facing, 1),
          side(to, facing, 1),
          side(to, facing, -1),
          side(from, facing, -1),
        ];
        return (
          <polygon
            key={`${from} ${to}`}
            points={trace(projection, strip)}
            fill="#ffd93b"
            stroke="#7a5a00"
          />
        );
      })}
      {marks.map(({ distance, whole, line }) => (
        <polyline
          key={distance}
          points={trace(projection, line)}
          stroke={whole ? "#d61f0f" : "#2b1d00"}
          strokeWidth={whole ? 2 : 1}
        />
      ))}
      <Label
        projection={projection}
        at={raised(end, LABEL_HEIGHT)}
        text={length}
        tone={route.dragon || route.jump_dice ? "danger" : "tape"}
      />
    </g>
  );
}
