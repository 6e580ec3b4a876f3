import { axisOf } from "../animation/film";
import { type Figure, isFallen } from "../animation/snapshot";
import { basePoints, GLOWS, type Glow, plasticOf, trimOf } from "../art/palette";
import { ARMS, LOOKS } from "../art/symbols";
import { heading } from "../geometry";
import { Emblem } from "./Emblem";

interface Props {
  figure: Figure;
  glow?: Glow;
  upright: string;
  swell: number;
}

/** A piece from above: its base, and its body where that leans out from it. */
export function Token({ figure, glow, upright, swell }: Props) {
  const { piece, at, facing, tilt, size } = figure;
  const { body, dark } = plasticOf(piece.seat);
  const { radius } = piece;
  const lying = piece.prone && !isFallen(figure);
  const [east = 0, north = 0] = lying
    ? heading(facing).map((part) => part * radius * 0.5)
    : axisOf(tilt).map((part) => part * (piece.height - radius));
  const weapon = ARMS[piece.arms];
  return (
    <g
      transform={`translate(${at[0]} ${at[1]}) scale(${size * swell})`}
      opacity={isFallen(figure) ? 0.8 : 1}
    >
      {glow && <circle r={radius + (glow === "ready" ? 3 : 5)} fill={GLOWS[glow]} />}
      <circle cx={1.5} cy={-1.5} r={radius} fill="#0005" />
      <polygon
        points={basePoints(piece.seat, radius)}
        fill={dark}
        stroke="#fff"
        strokeWidth={0.8}
      />
      <path
        d={`M0 0L${east} ${north}`}
        stroke={dark}
        strokeWidth={radius * 1.3}
        strokeLinecap="round"
      />
      {lying && (
        <path
          d="M0 0H-10M-10 2-24 6M-10-2-24-6"
          transform={`rotate(${facing})`}
          stroke={dark}
          strokeWidth={6}
          strokeLinecap="round"
        />
      )}
      <g transform={`translate(${east} ${north})`}>
        <path d={`M${radius + 4} 0l-7 5v-10z`} transform={`rotate(${facing})`} fill={dark} />
        <circle
          r={radius - 0.8}
          fill={body}
          stroke={weapon ? trimOf(piece) : dark}
          strokeWidth={1.6}
        />
        <g transform={upright}>
          <Emblem d={LOOKS[piece.look]} size={radius * 1.4} fill="#fff" />
          {weapon && (
            <g transform={`translate(${radius * 0.75} ${radius * 0.7})`}>
              <circle r={5.2} fill="#fff8e6" stroke={dark} strokeWidth={0.6} />
              <Emblem d={weapon} size={8} fill="#17151a" />
            </g>
          )}
        </g>
      </g>
    </g>
  );
}
