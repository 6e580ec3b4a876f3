import { expect, test } from "vitest";
import type { Battlefield, Region, Spot } from "../view";
import { settled, snapped, spotUnder } from "./picking";
import { frame, inView, levelPoint, type Pose, projectionOf, zoomed } from "./projection";

const POSE: Pose = { target: [400, 300, 0], distance: 900, yaw: 70, pitch: 35 };
const SCREENS = [false, true].map((flat) => ({ width: 1000, height: 600, flat }));
const FIELD = {
  width: 800,
  depth: 600,
  solids: [
    { kind: "tower", rect: [350, 250, 450, 350], bottom: 0, top: 100 },
    { kind: "gate", rect: [100, 100, 140, 180], bottom: 55, top: 70 },
  ],
} as Battlefield;

test.each(SCREENS)("the spot under a spot's own picture is that spot (flat: $flat)", (screen) => {
  const projection = projectionOf(POSE, screen);
  for (const spot of [
    [600, 120, 0],
    [400, 300, 100],
    [120, 140, 70],
  ] as Spot[]) {
    expect(spotUnder(projection, projection.project(spot), FIELD)).toEqual(spot);
  }
});

test("a wall's face stands for its top, and a gate can be looked through", () => {
  const projection = projectionOf(POSE, { width: 1000, height: 600, flat: false });
  expect(spotUnder(projection, projection.project([400, 250, 40]), FIELD)).toEqual([400, 250, 100]);
  expect(settled([120, 140, 0], FIELD)).toEqual([120, 140, 70]);
  expect(settled([120, 140, 70], FIELD, true)).toEqual([120, 140, 0]);
});

test.each(SCREENS)("a frame shows everything, and could be no closer (flat: $flat)", (screen) => {
  const spots: Spot[] = [
    [0, 0, 0],
    [1600, 0, 0],
    [700, 1000, 160],
  ];
  const pose = frame(spots, POSE, screen);
  expect(inView(projectionOf(pose, screen), spots)).toBe(true);
  expect(inView(projectionOf({ ...pose, distance: pose.distance * 0.95 }, screen), spots)).toBe(
    false,
  );
});

test.each(SCREENS)("zooming keeps what is under the mouse there (flat: $flat)", (screen) => {
  const [projection, mouse] = [projectionOf(POSE, screen), { x: 800, y: 450 }];
  const seen = projectionOf(zoomed(projection, 2, mouse), screen).project(
    levelPoint(projection, mouse, 0) as Spot,
  );
  expect([Math.round(seen.x), Math.round(seen.y)]).toEqual([800, 450]);
});

test("a near miss is drawn into the reach, but not from afar or from another level", () => {
  const square = (from: number, to: number) => [
    [from, from],
    [to, from],
    [to, to],
    [from, to],
  ];
  const regions: Region[] = [{ z: 0, rings: [square(0, 200), square(80, 120)] }];
  expect(snapped([30, 30, 0], regions)).toEqual([30, 30, 0]);
  expect(snapped([210, 50, 0], regions)[0]).toBe(198);
  expect(snapped([85, 100, 0], regions)[0]).toBe(78);
  expect(snapped([260, 50, 0], regions)).toEqual([260, 50, 0]);
  expect(snapped([210, 50, 60], regions)).toEqual([210, 50, 60]);
});
