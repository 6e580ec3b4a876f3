import { type Spot, toSpot } from "./view";

export const DEGREE = Math.PI / 180;

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function ease(share: number): number {
  const within = clamp(share, 0, 1);
  return within * within * (3 - 2 * within);
}

export function between(from: Spot, to: Spot, share: number): Spot {
  return [mix(from[0], to[0], share), mix(from[1], to[1], share), mix(from[2], to[2], share)];
}

export function plus(spot: Spot, way: Spot, times = 1): Spot {
  return [spot[0] + way[0] * times, spot[1] + way[1] * times, spot[2] + way[2] * times];
}

export function dot(one: Spot, other: Spot): number {
  return one[0] * other[0] + one[1] * other[1] + one[2] * other[2];
}

export function raised(spot: Spot, height: number): Spot {
  return [spot[0], spot[1], spot[2] + height];
}

export function apart(one: Spot, other: Spot): number {
  return Math.hypot(...plus(one, other, -1));
}

/** In degrees from east towards north. */
export function bearing(from: Spot, to: Spot): number {
  return Math.atan2(to[1] - from[1], to[0] - from[0]) / DEGREE;
}

export function heading(degrees: number): Spot {
  return [Math.cos(degrees * DEGREE), Math.sin(degrees * DEGREE), 0];
}

export function middleOf(spots: Spot[]): Spot {
  return spots.reduce((sum, spot) => plus(sum, spot, 1 / spots.length), [0, 0, 0]);
}

export function circle(centre: Spot, radius: number, points = 24): Spot[] {
  return Array.from({ length: points }, (_, n) =>
    plus(centre, heading((360 * n) / points), radius),
  );
}

/** The points of an event's `route`. */
export function readRoute(text: unknown): Spot[] {
  return String(text)
    .split(" ")
    .map((point) => toSpot(point.split(",").map(Number)));
}

export function legsOf(route: Spot[]): [Spot, Spot][] {
  return route.slice(1).map((to, leg) => [route[leg] ?? to, to]);
}

export function lengthOf(route: Spot[]): number {
  return legsOf(route).reduce((sum, leg) => sum + apart(...leg), 0);
}

/** The spot so many millimetres along a route, and the last way that it led across the table. */
export function along(route: Spot[], distance: number): { at: Spot; facing?: number } {
  let left = distance;
  let facing: number | undefined;
  for (const [from, to] of legsOf(route)) {
    if (from[0] !== to[0] || from[1] !== to[1]) facing = bearing(from, to);
    const length = apart(from, to);
    if (left < length) return { at: between(from, to, left / length), facing };
    left -= length;
  }
  return { at: route.at(-1) ?? [0, 0, 0], facing };
}
