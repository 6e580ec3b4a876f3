import type { Size } from "../../../table/fit";
import type { Point } from "../../../table/input/anchors";
import { between, clamp, DEGREE, dot, heading, middleOf, mix, plus } from "../geometry";
import type { Spot } from "../view";

/** Where the camera is: what it looks at, from how far, which way, and how steeply down. */
export interface Pose {
  target: Spot;
  distance: number;
  yaw: number;
  pitch: number;
}

export type Angle = Pick<Pose, "yaw" | "pitch">;

/** `flat` is the 2D table, which is seen from straight above and has no perspective. */
export interface Screen extends Size {
  flat: boolean;
}

export interface Seen extends Point {
  /** Pixels to a millimetre there. It is 0 behind the camera. */
  scale: number;
}

/** The one camera that the 3D table, the 2D table and everything drawn over them share. */
export interface Projection {
  pose: Pose;
  screen: Screen;
  eye: Spot;
  up: Spot;
  project(spot: Spot): Seen;
  ray(point: Point): { from: Spot; way: Spot };
}

export const FIELD_OF_VIEW = 36;
export const [NEAREST, FARTHEST] = [150, 7000];
const NEAR_PLANE = 20;
const CEILING = 1000;

export function projectionOf(pose: Pose, screen: Screen): Projection {
  const { width, height, flat } = screen;
  const pitch = (flat ? 90 : pose.pitch) * DEGREE;
  const ahead = heading(pose.yaw);
  const right = heading(pose.yaw - 90);
  const forward = plus([0, 0, -Math.sin(pitch)], ahead, Math.cos(pitch));
  const up = plus([0, 0, Math.cos(pitch)], ahead, Math.sin(pitch));
  const eye = plus(pose.target, forward, -pose.distance);
  const focal = height / 2 / Math.tan((FIELD_OF_VIEW / 2) * DEGREE);
  return {
    pose,
    screen,
    eye,
    up,
    project(spot) {
      const way = plus(spot, eye, -1);
      const depth = flat ? pose.distance : dot(way, forward);
      const scale = focal / Math.max(depth, NEAR_PLANE);
      const [x, y] = [width / 2 + dot(way, right) * scale, height / 2 - dot(way, up) * scale];
      return { x, y, scale: depth < NEAR_PLANE ? 0 : scale };
    },
    ray({ x, y }) {
      const aside = plus(
        plus([0, 0, 0], right, (x - width / 2) / focal),
        up,
        (height / 2 - y) / focal,
      );
      if (!flat) return { from: eye, way: plus(forward, aside) };
      const [east, north] = plus(pose.target, aside, pose.distance);
      return { from: [east, north, CEILING], way: [0, 0, -1] };
    },
  };
}

/** An SVG `points` list of whichever spots are in front of the camera. */
export function trace(projection: Projection, spots: Spot[]): string {
  return spots
    .map(projection.project)
    .flatMap(({ x, y, scale }) => (scale ? [`${x.toFixed(1)},${y.toFixed(1)}`] : []))
    .join(" ");
}

/** The share of the screen's half-width and half-height that a framed thing may fill. */
const FILL = { x: 0.86, y: 0.8 };

export function inView({ project, screen: { width, height } }: Projection, spots: Spot[]): boolean {
  return spots
    .map(project)
    .every(
      ({ x, y, scale }) =>
        scale > 0 &&
        Math.abs((2 * x) / width - 1) <= FILL.x &&
        Math.abs((2 * y) / height - 1) <= FILL.y,
    );
}

/** The nearest pose from an angle that shows all of some spots. */
export function frame(spots: Spot[], angle: Angle, screen: Screen): Pose {
  let pose: Pose = { ...angle, target: middleOf(spots), distance: FARTHEST };
  for (let round = 0; round < 6; round++) {
    const projection = projectionOf(pose, screen);
    const seen = spots.map(projection.project);
    const middle = (values: number[]) => (Math.min(...values) + Math.max(...values)) / 2;
    const centre = { x: middle(seen.map(({ x }) => x)), y: middle(seen.map(({ y }) => y)) };
    pose = { ...pose, target: levelPoint(projection, centre, pose.target[2]) ?? pose.target };
    let [near, far] = [NEAREST, FARTHEST];
    while (far - near > 2) {
      const distance = (near + far) / 2;
      if (inView(projectionOf({ ...pose, distance }, screen), spots)) far = distance;
      else near = distance;
    }
    pose.distance = far;
  }
  return pose;
}

/** The same view slid towards a spot, for as far as the spots that it frames stay in it. */
export function leaning(pose: Pose, towards: Spot, spots: Spot[], screen: Screen): Pose {
  let best = pose;
  for (const way of [heading(pose.yaw), heading(pose.yaw + 90)]) {
    const from = best;
    const wanted = dot(plus(towards, from.target, -1), way);
    // Backing off as it slides ahead keeps the framed spots the same size.
    const retreat = screen.flat ? 0 : dot(way, heading(pose.yaw)) * Math.cos(pose.pitch * DEGREE);
    for (let share = 0.05; share <= 1; share += 0.05) {
      const distance = from.distance + Math.max(wanted * share * retreat, 0);
      const slid = { ...from, distance, target: plus(from.target, way, wanted * share) };
      if (inView(projectionOf(slid, screen), spots)) best = slid;
    }
  }
  return best;
}

/** What lies under a point of the screen, on a level plane. */
export function levelPoint(projection: Projection, point: Point, z: number): Spot | undefined {
  const { from, way } = projection.ray(point);
  const reach = (z - from[2]) / way[2];
  return reach > 0 && Number.isFinite(reach) ? plus(from, way, reach) : undefined;
}

export function blend(from: Pose, to: Pose, share: number): Pose {
  const turn = ((((to.yaw - from.yaw) % 360) + 540) % 360) - 180;
  return {
    target: between(from.target, to.target, share),
    distance: from.distance * (to.distance / from.distance) ** share,
    yaw: from.yaw + turn * share,
    pitch: mix(from.pitch, to.pitch, share),
  };
}

/** Nearer by a factor, keeping what is under a point of the screen where it is. */
export function zoomed(projection: Projection, factor: number, point?: Point): Pose {
  const { pose } = projection;
  const distance = clamp(pose.distance / factor, NEAREST, FARTHEST);
  const fixed = (point && levelPoint(projection, point, pose.target[2])) ?? pose.target;
  return { ...pose, distance, target: between(fixed, pose.target, distance / pose.distance) };
}

/** As if the table were dragged by so many pixels. */
export function panned({ pose, project, screen }: Projection, by: Point): Pose {
  const { scale } = project(pose.target);
  const slant = screen.flat ? 1 : Math.max(Math.sin(pose.pitch * DEGREE), 0.4);
  const aside = plus(pose.target, heading(pose.yaw + 90), by.x / scale);
  return { ...pose, target: plus(aside, heading(pose.yaw), by.y / scale / slant) };
}

export function orbited({ pose }: Projection, yaw: number, pitch: number): Pose {
  return { ...pose, yaw: pose.yaw + yaw, pitch: clamp(pose.pitch + pitch, 8, 90) };
}
