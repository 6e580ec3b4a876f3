import { GROUNDS } from "../art/palette";
import {
  EARTH,
  FIRS,
  flowsNorth,
  HILL_CORNER,
  PEBBLE,
  PLANKS,
  RIPPLE,
  ripplesOf,
  strewn,
  timbersOf,
  turfAt,
} from "../art/terrain";
import { circle } from "../geometry";
import { toRect } from "../view";
import { Area } from "./Area";

interface Props {
  rect: number[];
}

export function Terrace({ rect, top }: Props & { top: number }) {
  return (
    <>
      <Area rect={rect} rx={HILL_CORNER} fill="#0003" transform="translate(2.5 -2.5)" />
      <Area rect={rect} rx={HILL_CORNER} fill={turfAt(top)} stroke={EARTH} strokeWidth={1.5} />
    </>
  );
}

function boughs(radius: number): string {
  const [tips, forks] = [circle([0, 0, 0], radius, 18), circle([0, 0, 0], radius * 0.68, 18)];
  return tips.map((tip, n) => (n % 2 ? forks[n] : tip)?.slice(0, 2)).join(" ");
}

export function Fir({ rect }: Props) {
  const { x, y, width } = toRect(rect);
  return (
    <g transform={`translate(${x} ${y})`} stroke="#0b3318" strokeWidth={0.8}>
      <circle cx={5} cy={-5} r={width * 0.6} fill="#0004" stroke="none" />
      {[FIRS[2], FIRS[0], FIRS[1]].map((fill, tier) => (
        <polygon
          key={fill}
          points={boughs(width * (0.72 - tier * 0.21))}
          transform={`rotate(${x + tier * 20})`}
          fill={fill}
        />
      ))}
    </g>
  );
}

export function Forest({ rect }: Props) {
  const tufts = strewn(rect, 1100, 9).map(({ x, y }) => `M${x - 4} ${y + 4}l4 -5l4 5m-4 -5v7`);
  return (
    <>
      <Area rect={rect} rx={12} fill={GROUNDS.forest} stroke="#2a5424" strokeWidth={2} />
      <path d={tufts.join("")} fill="none" stroke="#79b055" strokeWidth={1.2} />
    </>
  );
}

export function River({ rect }: Props) {
  const wave = flowsNorth(rect) ? "m0 -9q4 4.500 0 9t0 9" : "m-9 0q4.500 4 9 0t9 0";
  const ripples = ripplesOf(rect).map(({ x, y }) => `M${x} ${y}${wave}`);
  return (
    <>
      <Area rect={rect} fill={GROUNDS.river} />
      <path d={ripples.join("")} fill="none" stroke={RIPPLE} strokeWidth={1.4} opacity={0.7} />
    </>
  );
}

export function Ford({ rect }: Props) {
  return (
    <>
      <Area rect={rect} fill={GROUNDS.ford} />
      {strewn(rect, 330, 5).map(({ x, y, size }) => (
        <circle key={`${x} ${y}`} cx={x} cy={y} r={2 + size * 3} fill={PEBBLE} stroke="#5d7f88" />
      ))}
    </>
  );
}

export function Bridge({ rect, eastward }: Props & { eastward: boolean }) {
  const { planks, rails } = timbersOf(rect, eastward);
  return (
    <>
      <Area rect={rect} fill={GROUNDS.bridge} />
      {planks.map((plank, n) => (
        <Area key={`${plank}`} rect={plank} rx={0} fill={PLANKS[n % 2]} />
      ))}
      {rails.map((rail) => (
        <Area key={`${rail}`} rect={rail} fill={GROUNDS.bridge} />
      ))}
    </>
  );
}
