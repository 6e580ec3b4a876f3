import flag from "icon:flying-flag";
import star from "icon:seven-pointed-star";
import type { Markers } from "../animation/markers";
import { GOLD, plasticOf } from "../art/palette";
import type { Spot } from "../view";
import { Area } from "./Area";
import { Emblem } from "./Emblem";

interface Props {
  markers: Markers;
  upright: string;
  swell: number;
}

const placing = ([x, y]: Spot, swell: number, upright: string) =>
  `translate(${x} ${y}) scale(${swell}) ${upright}`;

/** The line and the flags, which lie under the figures. */
export function Goals({ markers: { flags, line }, upright, swell }: Props) {
  return (
    <>
      {line && (
        <g strokeWidth={8}>
          <Area rect={line} fill={plasticOf(0).pale} fillOpacity={0.25} stroke="#fff" />
          <Area rect={line} fill="none" stroke={plasticOf(0).body} strokeDasharray={22} />
        </g>
      )}
      {flags.map((at, seat) => (
        <g key={`${at}`} transform={placing(at, swell, upright)}>
          <circle r={22} fill="#fff8e6" stroke={GOLD} strokeWidth={4} />
          <Emblem d={flag} size={32} fill={plasticOf(seat).body} />
        </g>
      ))}
    </>
  );
}

export function Prize({ markers: { prize }, upright, swell }: Props) {
  return (
    prize && (
      <g transform={placing(prize, swell, upright)}>
        <circle r={17} fill="#fff6c2" opacity={0.6} />
        <Emblem d={star} size={42} fill={GOLD} stroke="#5b3a00" strokeWidth={16} />
      </g>
    )
  );
}
