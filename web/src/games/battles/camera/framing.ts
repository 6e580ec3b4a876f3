import type { Message } from "../../../api/client";
import { destinationOf } from "../animation/events";
import { filmTime, frameAt, showingMs, WIND_UP_MS } from "../animation/film";
import type { Shot } from "../animation/shot";
import { apart, bearing, between, circle, clamp, ease, mix, raised, readRoute } from "../geometry";
import {
  canAct,
  cornersOf,
  ORDERS,
  type Piece,
  type Spot,
  spotsOf,
  toRect,
  toSpot,
  type View,
} from "../view";
import { isHidden } from "./picking";
import {
  type Angle,
  blend,
  frame,
  leaning,
  type Pose,
  type Projection,
  projectionOf,
  type Screen,
} from "./projection";

const HEADROOM = 65;
const EDGES: Record<string, number> = { south: 90, north: 270, west: 0, east: 180 };

/** Some spots with room round them, and room above for the figures on them. */
export function around(spots: Spot[], margin: number): Spot[] {
  return spots.flatMap((spot) => [...circle(spot, margin, 6), raised(spot, HEADROOM)]);
}

/** A view of some spots that spends the rest of the screen on the table, and not on the floor. */
export function composed(spots: Spot[], view: View, angle: Angle, screen: Screen): Pose {
  const { width, depth } = view.battlefield;
  const kept = spots.map(([x, y, z]): Spot => [clamp(x, 0, width), clamp(y, 0, depth), z]);
  const tight = frame(kept, angle, screen);
  const pose = { ...tight, distance: tight.distance * 1.02 };
  return leaning(pose, [width / 2, depth / 2, 0], kept, screen);
}

/** The top of the Dragon. */
function lairs({ battlefield }: View): Spot[] {
  const mountains = battlefield.solids.filter(({ kind }) => kind === "mountain");
  return mountains.map(({ rect, top }) => [toRect(rect).x, toRect(rect).y, top + HEADROOM]);
}

export function wholeTable(view: View): Spot[] {
  return [...cornersOf([0, 0, view.battlefield.width, view.battlefield.depth]), ...lairs(view)];
}

/** How a seat sees the table. From above, its long side lies along the screen's. */
export function homeAngle(view: View, seat: number, screen: Screen, above: boolean): Angle {
  const { width, depth } = view.battlefield;
  const facing = EDGES[view.sides[seat]?.edge ?? ""] ?? 90;
  const [wide, fromEnd] = [screen.width > screen.height, facing % 180 === 0];
  const lengthwise = width > depth && fromEnd === wide;
  if (above) return { yaw: lengthwise ? (wide ? 90 : facing - 90) : facing, pitch: 90 };
  if (width === depth) {
    const { x, y } = toRect(view.sides[seat]?.zone ?? []);
    return { yaw: bearing([x, y, 0], [width / 2, depth / 2, 0]), pitch: wide ? 34 : 48 };
  }
  if (!wide) return { yaw: lengthwise ? facing - 72 : facing + 6, pitch: 50 };
  // Castle is a race that is seen whole, from the side. A fort is seen from behind its walls.
  if (view.rules === "castle") return { yaw: facing ? 102 : 78, pitch: 37 };
  return { yaw: fromEnd ? facing + 20 : facing, pitch: 37 };
}

/** What a player needs to see to answer the question on the table. */
export function subjectOf(view: View, seat: number): Spot[] {
  const own = view.pieces.filter((piece) => piece.seat === seat);
  const fighters = view.fights.flatMap(({ attackers, defenders }) => [...attackers, ...defenders]);
  switch (view.asking?.kind) {
    case "build":
    case "deploy":
      return around(cornersOf(view.sides[seat]?.zone ?? []), 20);
    case "fights":
    case "duels":
      return around(spotsOf(fighters.map((id) => view.pieces[id])), 90);
    case "manoeuvre":
      if (view.rules === "castle") return everyone(view);
      if (view.phase === "magic") return around(spotsOf(own.filter(canAct)), 240);
      return around(spotsOf(own), Math.max(110, ...own.map(({ reach }) => reach * 0.7)));
  }
  return everyone(view);
}

export function everyone(view: View): Spot[] {
  const spots = spotsOf(view.pieces);
  if (view.turn === 0 || spots.length === 0) return wholeTable(view);
  const castles = view.sides.flatMap(({ zone }) => cornersOf(zone));
  const aims = [...view.goal.flags, ...(view.goal.prize ? [view.goal.prize] : [])].map(toSpot);
  return [
    ...around([...spots, ...aims], 70),
    ...(view.rules === "castle" ? [...castles, ...lairs(view)] : []),
  ];
}

/** What to frame for an event, unless all that `must` be seen of it is in view already. */
export function sceneOf(event: Message, view: View): { must?: Spot[]; wide: Spot[] } | undefined {
  const { key, values } = event;
  const piece = (id: unknown): Piece | undefined => view.pieces[Number(id)];
  if (key === "turn") return { wide: everyone(view) };
  if (key === "place" || key === "built") return { wide: wholeTable(view) };
  if (destinationOf(event)) {
    const way = values.route ? readRoute(values.route) : spotsOf([piece(values.piece)]);
    const army = spotsOf(view.pieces.filter(({ seat }) => seat === values.seat));
    return { must: way, wide: around([...way, ...army], 150) };
  }
  const ids = String(values.pieces ?? values.piece).split(" ");
  const spots = spotsOf([...ids, values.foe].map(piece));
  if (spots.length === 0 || ["miss", ...ORDERS].includes(key)) return undefined;
  if (key.startsWith("dragon")) {
    return { wide: [...around(spots, 130), ...around(lairs(view), 60)] };
  }
  const blow = key === "strength" || key === "thrust";
  return { must: blow ? undefined : spots, wide: around(spots, blow ? 90 : 150) };
}

/** How far round to swing for a shot, so that no wall hides the end of it. */
export function clearSide(shot: Shot, replay: boolean, view: View, projection: Projection): number {
  const sides = replay ? [-75, 75, -120, 120] : [38, -38, 85, -85, 135];
  const spot = raised(shot.landing, 8);
  const clear = (side: number) =>
    !isHidden(
      spot,
      projectionOf(chase(shot, 1, projection.pose, projection.screen, side), projection.screen),
      view.battlefield,
    );
  return sides.find(clear) ?? sides[0] ?? 0;
}

/** The camera rides behind the shell, and swings aside to watch what it does. */
export function chase(shot: Shot, share: number, from: Pose, screen: Screen, side: number): Pose {
  const { film, muzzle, focus } = shot;
  const shown = share * showingMs(film);
  if (screen.flat) {
    const both = frame(around([muzzle, focus], 90), from, screen);
    const close = frame(around([focus, shot.landing], 150), from, screen);
    const arrived = ease(filmTime(film, shown) / Math.max(film.climax, 1));
    return blend(blend(from, both, ease(shown / WIND_UP_MS)), close, arrived ** 2);
  }
  const time = clamp(filmTime(film, shown), 0, film.climax);
  const shell = frameAt(film.shells[0] ?? [], time).at;
  const level = (spot: Spot): Spot => [spot[0], spot[1], 0];
  const range = apart(level(muzzle), level(focus)) || 1;
  const gone = time < film.climax ? Math.min(apart(level(muzzle), level(shell)) / range, 1) : 1;
  const lead = Math.min(gone + 25 / range, 1);
  const since = (filmTime(film, shown) - film.climax) / (film.end - film.climax || 1);
  const ground = between(muzzle, raised(between(focus, shot.landing, ease(since * 2)), 18), lead);
  const loft = Math.max(shell[2] - ground[2], 0) * ease((1 - gone) * 8);
  const narrow = Math.max(1, (0.9 * screen.height) / screen.width);
  const pose = {
    target: raised(ground, loft * 0.7),
    distance: (mix(330, 370, gone) + loft * 1.2) * narrow,
    yaw: bearing(muzzle, focus) + side * mix(0.45, 1, ease(gone)),
    pitch: mix(22, 36, gone),
  };
  return blend(from, pose, ease(shown / (0.8 * WIND_UP_MS)));
}
