import type { Message } from "../../../api/client";
import { apart, between, clamp, dot, mix, plus } from "../geometry";
import { type Spot, toSpot } from "../view";

export type Tilt = [x: number, y: number, z: number, w: number];

export interface Frame {
  /** Milliseconds since the gun fired. */
  time: number;
  at: Spot;
  tilt: Tilt;
}

/** A shot as the server's physics recorded it. */
export interface Film {
  radius: number;
  shells: Frame[][];
  figures: Map<number, Frame[]>;
  /** Where shells bounced, in order. */
  knocks: Frame[];
  /** When the first figure is struck, or else when the shot has plainly missed. */
  climax: number;
  end: number;
}

export const UPRIGHT: Tilt = [0, 0, 0, 1];
/** How long the gun is shown before it fires. */
export const WIND_UP_MS = 700;
/** A change of speed, in millimetres a millisecond, that gravity cannot explain. */
const JOLT = 0.7;

const films = new WeakMap<Message["values"], Film>();

export function filmOf({ values }: Message): Film {
  const film = films.get(values) ?? readFilm(String(values.film));
  films.set(values, film);
  return film;
}

export function readFilm(text: string): Film {
  const raw: { radius: number; shells: number[][]; figures: Record<string, number[]> } =
    JSON.parse(text);
  const shells = raw.shells.map((track) => readTrack(track, 4));
  const tracks = Object.entries(raw.figures);
  const figures = new Map(tracks.map(([id, track]) => [Number(id), readTrack(track, 8)]));
  const knocks = shells.flatMap(knocksOf).sort((one, other) => one.time - other.time);
  const end = Math.max(1, ...[...shells, ...figures.values()].map((t) => t.at(-1)?.time ?? 0));
  const struck = Math.min(...[...figures.values()].map((track) => track[0]?.time ?? end));
  const lost = knocks[0] ?? shells[0]?.find(({ at }) => at[2] < 0);
  const climax = figures.size > 0 ? struck : (lost?.time ?? end);
  return { radius: raw.radius, shells, figures, knocks, climax, end };
}

function readTrack(numbers: number[], stride: number): Frame[] {
  return Array.from({ length: Math.floor(numbers.length / stride) }, (_, frame) => {
    const [time = 0, ...rest] = numbers.slice(frame * stride, (frame + 1) * stride);
    return { time, at: toSpot(rest), tilt: stride > 4 ? normal(rest.slice(3)) : UPRIGHT };
  });
}

function normal(parts: number[]): Tilt {
  const length = Math.hypot(...parts);
  return length ? (parts.map((part) => part / length) as Tilt) : UPRIGHT;
}

function knocksOf(track: Frame[]): Frame[] {
  const speed = (from: Frame, to: Frame) =>
    plus([0, 0, 0], plus(to.at, from.at, -1), 1 / Math.max(to.time - from.time, 1));
  // Whole millimetres make the speed between two close frames meaningless.
  return track.filter((frame) => {
    const before = track.findLast(({ time }) => time <= frame.time - 8);
    const after = track.find(({ time }) => time >= frame.time + 8);
    return before && after && apart(speed(before, frame), speed(frame, after)) > JOLT;
  });
}

export function frameAt(track: Frame[], time: number): Frame {
  const next = track.findIndex((frame) => frame.time > time);
  const to = track.at(next) ?? { time, at: [0, 0, 0], tilt: UPRIGHT };
  const from = next > 0 ? track[next - 1] : undefined;
  if (!from) return to;
  const share = (time - from.time) / (to.time - from.time);
  // A quaternion and its negative are one tilt, so blend towards the nearer.
  const sign = Math.sign(dot(toSpot(from.tilt), toSpot(to.tilt)) + from.tilt[3] * to.tilt[3]) || 1;
  const tilt = normal(from.tilt.map((part, n) => mix(part, sign * (to.tilt[n] ?? 0), share)));
  return { time, at: between(from.at, to.at, share), tilt };
}

/** Where a tilted figure's head points. */
export function axisOf([x, y, z, w]: Tilt): Spot {
  return [2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y)];
}

/** A real shell is too quick for the eye, so the flight and the fall are each drawn out. */
function stretches({ climax, end }: Film): [flight: number, fall: number] {
  return [clamp(climax * 4, 600, 1500), clamp((end - climax) * 2.2, 600, 1900)];
}

export function showingMs(film: Film): number {
  const [flight, fall] = stretches(film);
  return WIND_UP_MS + flight + fall;
}

/** The film's own time at a moment of its showing. It is negative until the gun fires. */
export function filmTime(film: Film, shown: number): number {
  const [flight, fall] = stretches(film);
  const since = shown - WIND_UP_MS;
  if (since < flight) return (since / flight) * Math.max(film.climax, 1);
  return mix(film.climax, film.end, Math.min((since - flight) / fall, 1) ** 1.5);
}
