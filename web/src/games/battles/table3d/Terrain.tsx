import { useMemo } from "react";
import { GROUNDS, plasticOf } from "../art/palette";
import { type Battlefield, type Spot, toRect } from "../view";
import { masonry } from "./models/masonry";
import { fir, ground, terrace } from "./models/nature";
import { GLOSS, MATT, mergeParts } from "./models/primitives";
import { dragonOn, flag, mountain, thicket } from "./models/scenery";

/** Bricks, trees and the Dragon: all that stands on the table and never moves. */
export function Terrain({ field, zones }: { field: Battlefield; zones: [number, number[]][] }) {
  // biome-ignore lint/correctness/useExhaustiveDependencies: each view brings a copy of one field
  const [bricks, plastic] = useMemo(() => {
    const all = (wanted: string) => field.solids.filter(({ kind }) => kind === wanted);
    const peaks = all("mountain");
    const trees = field.grounds.flatMap(({ kind, rect }) =>
      kind === "thicket" ? thicket(rect) : [],
    );
    // Where the Dragon is, the zones are castles, and each flies its flag in the table's corner.
    const flags = (peaks.length > 0 ? zones : []).flatMap(([seat, rect]) => {
      const { west, south, east, north } = toRect(rect);
      const corner: Spot = west === 0 ? [2, south + 2, 0] : [east - 2, north - 2, 0];
      return flag(plasticOf(seat).body, corner, west === 0 ? 135 : 200);
    });
    const land = [...all("hill").flatMap(terrace), ...ground(field)];
    return [
      mergeParts([...field.solids.flatMap(masonry), ...peaks.flatMap(mountain), ...land]),
      mergeParts([...peaks.flatMap(dragonOn), ...trees, ...all("tree").flatMap(fir), ...flags]),
    ];
  }, [field.solids.length]);
  const felts = field.grounds.filter(({ kind }) => kind === "thicket" || kind === "sight");
  return (
    <>
      <mesh geometry={bricks} material={MATT} castShadow receiveShadow />
      <mesh geometry={plastic} material={GLOSS} castShadow />
      {felts.map(({ kind, rect }) => (
        <Felt key={`${rect}`} rect={rect} colour={GROUNDS[kind] ?? ""} opacity={0.8} />
      ))}
      {zones.map(([seat, rect]) => (
        <Felt key={seat} rect={rect} colour={plasticOf(seat).pale} opacity={0.85} />
      ))}
    </>
  );
}

function Felt({ rect, colour, opacity }: { rect: number[]; colour: string; opacity: number }) {
  const { x, y, width, depth } = toRect(rect);
  return (
    <mesh position={[x, y, 0.5]} receiveShadow>
      <planeGeometry args={[width, depth]} />
      <meshLambertMaterial color={colour} opacity={opacity} transparent depthWrite={false} />
    </mesh>
  );
}
