import { ExtrudeGeometry, Shape } from "three";
import { GROUNDS } from "../../art/palette";
import {
  EARTH,
  FIRS,
  flowsNorth,
  HILL_CORNER,
  PEBBLE,
  PLANKS,
  RIPPLE,
  ripplesOf,
  spansEast,
  strewn,
  timbersOf,
  turfAt,
} from "../../art/terrain";
import { type Battlefield, type Solid, toRect } from "../../view";
import { ball, box, type Part, painted, rod, WOOD } from "./primitives";

/** Ground is cut from card so thin that the marks of reach, 1 mm up, still lie over it. */
const CARD = { forest: 0.55, river: 0.6, ford: 0.7, ripple: 0.65, plank: 0.9 };
const TURF = 2.2;
const RAIL = 13;

function slab(colour: string, rect: number[], bottom: number, top: number, round = 0): Part {
  const { west, south, east, north, x, y, width, depth } = toRect(rect);
  if (!round) return box(colour, [x, y, (bottom + top) / 2], [width, depth, top - bottom]);
  const r = Math.min(round, width / 2, depth / 2);
  const quarter = Math.PI / 2;
  const outline = new Shape()
    .absarc(east - r, north - r, r, 0, quarter)
    .absarc(west + r, north - r, r, quarter, 2 * quarter)
    .absarc(west + r, south + r, r, 2 * quarter, 3 * quarter)
    .absarc(east - r, south + r, r, 3 * quarter, 4 * quarter);
  const cut = { depth: top - bottom, bevelEnabled: false, curveSegments: 4 };
  return painted(new ExtrudeGeometry(outline, cut).translate(0, 0, bottom), colour);
}

export function terrace({ rect, top }: Solid): Part[] {
  return [
    slab(EARTH, rect, 0, top - TURF, HILL_CORNER),
    slab(turfAt(top), rect, top - TURF, top, HILL_CORNER),
  ];
}

export function fir({ rect, bottom, top }: Solid): Part[] {
  const { x, y, width } = toRect(rect);
  const leaf = FIRS[Math.round(x + y) % FIRS.length] ?? "";
  const at = (share: number): [number, number, number] => [x, y, bottom + (top - bottom) * share];
  return [
    rod(WOOD, at(0), at(0.2), 4, 3),
    ...[0, 1, 2, 3].map((tier) =>
      rod(leaf, at(0.14 + tier * 0.18), at(0.5 + tier * 0.18), width * (0.68 - tier * 0.11), 0),
    ),
  ];
}

function forest(rect: number[]): Part[] {
  return [
    slab(GROUNDS.forest ?? "", rect, 0, CARD.forest, 12),
    ...strewn(rect, 2200, 9).map(({ x, y, size }) =>
      ball(size < 0.5 ? "#5c9c42" : "#2f6b2c", [x, y, 0], 3, [1 + size, 1 + size, 1]),
    ),
  ];
}

function river(rect: number[]): Part[] {
  const turn = flowsNorth(rect) ? 90 : 0;
  return [
    slab(GROUNDS.river ?? "", rect, 0, CARD.river),
    ...ripplesOf(rect).map(({ x, y, size }) =>
      box(RIPPLE, [x, y, 0], [9 + size * 11, 1.2, 2 * CARD.ripple], [0, 0, turn]),
    ),
  ];
}

function ford(rect: number[]): Part[] {
  return [
    slab(GROUNDS.ford ?? "", rect, 0, CARD.ford),
    ...strewn(rect, 330, 5).map(({ x, y, size }) =>
      ball(PEBBLE, [x, y, 0.6], 3, [0.8 + size, 1.5 - size / 2, 0.5]),
    ),
  ];
}

function bridge(rect: number[], eastward: boolean): Part[] {
  const { planks, rails } = timbersOf(rect, eastward);
  const dark = GROUNDS.bridge ?? "";
  return [
    slab(dark, rect, 0, CARD.ford),
    ...planks.map((plank, n) => slab(PLANKS[n % 2] ?? "", plank, 0, CARD.plank)),
    ...rails.flatMap((rail) => {
      const { west, south, x, y, width, depth } = toRect(rail);
      const posts = [0.02, 0.34, 0.66, 0.98].map((share) => {
        const [east, north] = eastward ? [west + width * share, y] : [x, south + depth * share];
        return rod(dark, [east, north, 0], [east, north, RAIL + 3], 2.4);
      });
      return [slab(WOOD, rail, RAIL - 3, RAIL), ...posts];
    }),
  ];
}

/** Forest floors and rivers, with their fords and bridges. */
export function ground({ grounds }: Battlefield): Part[] {
  return grounds.flatMap(({ kind, rect }) => {
    if (kind === "bridge") return bridge(rect, spansEast(rect, grounds));
    return Object.entries({ forest, river, ford }).flatMap(([name, make]) =>
      name === kind ? make(rect) : [],
    );
  });
}
