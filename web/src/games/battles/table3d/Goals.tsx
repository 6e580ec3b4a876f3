import { useMemo } from "react";
import { OctahedronGeometry } from "three";
import type { Markers } from "../animation/markers";
import { GOLD, plasticOf } from "../art/palette";
import { along, heading, legsOf, lengthOf, plus } from "../geometry";
import { type Spot, toRect } from "../view";
import { ball, box, GLOSS, mergeParts, type Part, painted, rod } from "./models/primitives";
import { flag } from "./models/scenery";

const DASH = 22;

function star(): Part[] {
  const heart: Spot = [0, 0, 14];
  const gem = painted(new OctahedronGeometry(8).translate(...heart), "#fff6c2");
  const level = [0, 60, 120, 180, 240, 300].map((turn) => plus(heart, heading(turn), 17));
  const tips: Spot[] = [...level, [0, 0, 33], [0, 0, 0]];
  return [gem, ball(GOLD, heart, 6), ...tips.map((tip) => rod(GOLD, heart, tip, 5, 0))];
}

/** Striped tape round the ground that is to be held. */
function cordon(rect: number[]): Part[] {
  const { west, south, east, north } = toRect(rect);
  const corners: Spot[] = [
    [west, south, 0],
    [east, south, 0],
    [east, north, 0],
    [west, north, 0],
  ];
  return legsOf([...corners, ...corners.slice(0, 1)]).flatMap((side) => {
    const count = Math.max(Math.round(lengthOf(side) / DASH), 1);
    const length = lengthOf(side) / count;
    return Array.from({ length: count }, (_, n) => {
      const { at, facing = 0 } = along(side, (n + 0.5) * length);
      return box(n % 2 ? "#fff" : plasticOf(0).body, at, [length, 8, 2.4], [0, 0, facing]);
    });
  });
}

/** The flags, the line and the prize. */
export function Goals({ markers: { flags, line, prize } }: { markers: Markers }) {
  // biome-ignore lint/correctness/useExhaustiveDependencies: each view brings copies of them
  const fixed = useMemo(() => {
    const poles = flags.flatMap((at, seat) => [
      rod(GOLD, at, plus(at, [0, 0, 1.2]), 24),
      ...flag(plasticOf(seat).body, [at[0], at[1], 0], 45).map((part) =>
        part.translate(0, 0, at[2]),
      ),
    ]);
    return mergeParts([...poles, ...(line ? cordon(line) : [])]);
  }, [`${flags} ${line}`]);
  const trophy = useMemo(() => mergeParts(star()), []);
  return (
    <>
      <mesh geometry={fixed} material={GLOSS} castShadow />
      {prize && <mesh geometry={trophy} material={GLOSS} position={prize} castShadow />}
    </>
  );
}
