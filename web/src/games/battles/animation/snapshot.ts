import type { Message } from "../../../api/client";
import { along, between, ease, heading, lengthOf, plus, raised, readRoute } from "../geometry";
import { isStanding, type Piece, type Spot, type Standing, toSpot } from "../view";
import { destinationOf, isArrival, isDeparture } from "./events";
import { axisOf, filmOf, filmTime, frameAt, showingMs, type Tilt, UPRIGHT } from "./film";
import { type Shot, shotBefore } from "./shot";

/** A piece as it is drawn at one instant. */
export interface Figure {
  piece: Piece;
  at: Spot;
  facing: number;
  tilt: Tilt;
  /** Less than 1 as it is taken off the table. */
  size: number;
}

export interface Shell {
  at: Spot;
  radius: number;
  trail: Spot[];
}

/** All that moves, at one instant. Both tables draw it, each in its own way. */
export interface Snapshot {
  figures: Figure[];
  shells: Shell[];
}

/** Something that takes time to show. */
export type Animation = { key: string; ms: number } & (
  | { kind: "event"; event: Message }
  | { kind: "shot"; shot: Shot; replay: boolean }
  | { kind: "redraft"; before: Piece[] }
);

const STRIDE = 34;
const TRAIL_MS = 70;
const TRAIL_POINTS = 8;

function figureOf(piece: Standing): Figure {
  return { piece, at: toSpot(piece.at), facing: piece.facing, tilt: UPRIGHT, size: 1 };
}

export function isFallen({ tilt }: { tilt: Tilt }): boolean {
  return axisOf(tilt)[2] < Math.SQRT1_2;
}

/** `share` is how much of the animation has been shown. */
export function snapshotOf(
  pieces: Piece[],
  log: Message[],
  animation?: Animation,
  share = 1,
): Snapshot {
  if (animation?.kind === "shot") return inFlight(animation.shot, share);
  const { figures: fallen, shells } = fallenAfterShot(pieces, log);
  const figures = pieces.flatMap((piece) => {
    const lying = fallen.find((figure) => figure.piece === piece);
    if (lying) return [lying];
    const event = animation?.kind === "event" ? animation.event : undefined;
    if (event && piece.at && concerns(event, piece)) {
      return [perform(figureOf({ ...piece, at: piece.at }), event, share)];
    }
    if (!isStanding(piece)) return [];
    const figure = figureOf(piece);
    return [
      animation?.kind === "redraft" ? lift(figure, animation.before[piece.id], share) : figure,
    ];
  });
  return { figures, shells };
}

function inFlight({ film, cast, gun }: Shot, share: number): Snapshot {
  const time = filmTime(film, share * showingMs(film));
  const figures = cast.map((piece) => {
    const figure = figureOf(piece);
    const track = film.figures.get(piece.id);
    if (track) {
      const { at, tilt } = frameAt(track, time);
      return { ...figure, at, tilt };
    }
    const recoil = piece.id === gun && time > 0 ? 7 * Math.exp((-4 * time) / film.climax) : 0;
    return { ...figure, at: plus(figure.at, heading(piece.facing), -recoil) };
  });
  const shells = film.shells.map((track) => ({
    at: frameAt(track, time).at,
    radius: film.radius,
    trail: Array.from(
      { length: TRAIL_POINTS },
      (_, n) => frameAt(track, time - (TRAIL_MS * n) / TRAIL_POINTS).at,
    ),
  }));
  return { figures, shells: time < 0 ? [] : shells };
}

/** What the last shot knocked down lies where it fell, until somebody moves. */
function fallenAfterShot(pieces: Piece[], log: Message[]): Snapshot {
  const place = shotBefore(log);
  const shot = log[place];
  if (!shot || log.slice(place).some(destinationOf)) return { figures: [], shells: [] };
  const film = filmOf(shot);
  const figures = [...film.figures].flatMap(([id, track]) => {
    const [piece, { at, tilt }] = [pieces[id], frameAt(track, film.end)];
    const down = piece?.kind === "warrior" && isFallen({ tilt });
    return down ? [{ piece, at, tilt, facing: piece.facing, size: at[2] < 0 ? 0 : 1 }] : [];
  });
  const spent = film.shells.map((track) => frameAt(track, film.end).at);
  const shells = spent.filter(([, , z]) => z > 0 && z < 2 * film.radius);
  return { figures, shells: shells.map((at) => ({ at, radius: film.radius, trail: [] })) };
}

function concerns({ values }: Message, piece: Piece): boolean {
  return String(values.pieces ?? values.piece)
    .split(" ")
    .includes(String(piece.id));
}

/** Leaning forwards by so many radians. */
function leaning(facing: number, angle: number): Tilt {
  const [x, y] = heading(facing + 90);
  return [x * Math.sin(angle / 2), y * Math.sin(angle / 2), 0, Math.cos(angle / 2)];
}

function perform(figure: Figure, event: Message, share: number): Figure {
  const { key, values } = event;
  if (values.route) {
    const route = readRoute(values.route);
    const length = lengthOf(route);
    const { at, facing = figure.facing } = along(route, length * share);
    const hops = figure.piece.kind === "warrior" ? Math.ceil(length / STRIDE) : 0;
    return { ...figure, facing, at: raised(at, 7 * Math.abs(Math.sin(Math.PI * hops * share))) };
  }
  if (isArrival(event)) return { ...figure, at: raised(figure.at, 60 * (1 - share) ** 2) };
  if (key === "destroyed") {
    const tilt = leaning(figure.facing, -1.5 * Math.min(share * 2, 1) ** 2);
    return {
      ...figure,
      tilt,
      at: raised(figure.at, 7 * ease(share * 2)),
      size: ease(5 - 5 * share),
    };
  }
  if (isDeparture(event)) {
    return { ...figure, at: raised(figure.at, 90 * share ** 2), size: ease(3 - 3 * share) };
  }
  if (!["strength", "thrust", "parry"].includes(key)) return figure;
  const swing = Math.abs(Math.sin(share * Math.PI * 3)) * (1 - share);
  return { ...figure, tilt: leaning(figure.facing, 0.4 * swing), at: raised(figure.at, 5 * swing) };
}

/** As a hand would move it: up, across and down. */
function lift(figure: Figure, before: Piece | undefined, share: number): Figure {
  if (String(before?.at) === String(figure.at) || share >= 1) return figure;
  const from = before?.at ? toSpot(before.at) : raised(figure.at, 70);
  const at = raised(between(from, figure.at, ease(share)), 22 * Math.sin(Math.PI * share));
  return { ...figure, at };
}
