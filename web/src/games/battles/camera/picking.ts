import type { Point } from "../../../table/input/anchors";
import { apart, between, circle, clamp, dot, legsOf, plus } from "../geometry";
import { type Battlefield, type Region, type Solid, type Spot, toRect, toSpot } from "../view";
import { levelPoint, type Projection } from "./projection";

/** How far a spot may be drawn to bring it within reach. */
const PULL = 16;
/** A region's outline is good to about a millimetre. */
const MARGIN = 1.6;

/** `beneath` looks through upper floors and gates, to the table under them. Nobody means a tree. */
function obstacles({ solids }: Battlefield, beneath: boolean): Solid[] {
  return solids.filter(({ kind, bottom }) => kind !== "tree" && (!beneath || bottom === 0));
}

/** The place to stand that a point of the screen means. A wall's face means its top. */
export function spotUnder(
  projection: Projection,
  point: Point,
  field: Battlefield,
  beneath = false,
): Spot | undefined {
  const { from, way } = projection.ray(point);
  const hits = obstacles(field, beneath).map((solid) => ({ solid, far: entry(from, way, solid) }));
  const [first] = hits.filter(({ far }) => far < Infinity).sort((a, b) => a.far - b.far);
  const spot = first ? plus(from, way, first.far) : levelPoint(projection, point, 0);
  return spot && onTable([spot[0], spot[1], first?.solid.top ?? 0], field);
}

export function isHidden(spot: Spot, { eye }: Projection, { solids }: Battlefield): boolean {
  return solids.some((solid) => entry(eye, plus(spot, eye, -1), solid) < 0.98);
}

/** The same place, on top of whatever is there. */
export function settled([x, y]: Spot, field: Battlefield, beneath = false): Spot {
  const tops = obstacles(field, beneath).map(({ rect, top }) => {
    const { west, south, east, north } = toRect(rect);
    return west <= x && x <= east && south <= y && y <= north ? top : 0;
  });
  return onTable([x, y, Math.max(0, ...tops)], field);
}

function onTable([x, y, z]: Spot, { width, depth }: Battlefield): Spot {
  return [Math.round(clamp(x, 0, width)), Math.round(clamp(y, 0, depth)), z];
}

/** How far along a ray it enters a box, if it does. */
function entry(from: Spot, way: Spot, { rect, bottom, top }: Solid): number {
  const { west, south, east, north } = toRect(rect);
  const low: Spot = [west, south, bottom];
  const high: Spot = [east, north, top];
  let [enters, leaves] = [0, Infinity];
  for (const axis of [0, 1, 2] as const) {
    const ends = [low, high].map((corner) => (corner[axis] - from[axis]) / (way[axis] || 1e-9));
    enters = Math.max(enters, Math.min(...ends));
    leaves = Math.min(leaves, Math.max(...ends));
  }
  return enters <= leaves ? enters : Infinity;
}

function edgesOf({ rings, z }: Region): [Spot, Spot][] {
  return rings.flatMap((ring) =>
    legsOf([...ring, ...ring.slice(0, 1)].map((point) => toSpot([...point, z]))),
  );
}

function holds(edges: [Spot, Spot][], [x, y]: Spot): boolean {
  const crossed = edges.filter(
    ([[x0, y0], [x1, y1]]) => y0 > y !== y1 > y && x < x0 + ((y - y0) * (x1 - x0)) / (y1 - y0),
  );
  return crossed.length % 2 === 1;
}

/** A spot just outside the reach on its level is drawn inside, as no finger is that exact. */
export function snapped(spot: Spot, regions: Region[], pull = PULL): Spot {
  const edges = regions.filter(({ z }) => z === spot[2]).flatMap(edgesOf);
  if (holds(edges, spot)) return spot;
  const [nearest] = edges
    .map(([from, to]) => {
      const way = plus(to, from, -1);
      return between(from, to, clamp(dot(plus(spot, from, -1), way) / (dot(way, way) || 1), 0, 1));
    })
    .sort((one, other) => apart(one, spot) - apart(other, spot));
  if (!nearest || apart(nearest, spot) > pull) return spot;
  const inside = circle(nearest, MARGIN, 12)
    .map((near) => toSpot(near.map(Math.round)))
    .filter((near) => holds(edges, near));
  return inside.sort((one, other) => apart(other, spot) - apart(one, spot))[0] ?? spot;
}
