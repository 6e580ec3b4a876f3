import { expect, test } from "vitest";
import type { Point, Rect } from "./features";
import { resized } from "./resizing";

const PIECES: [string, Rect][] = [
  ["camp", [0, 0, 400, 1000]],
  ["camp", [1200, 0, 1600, 1000]],
  ["tower", [1300, 800, 1410, 910]],
  ["wall", [1410, 800, 1550, 830]],
  ["river", [760, 0, 840, 1000]],
  ["bridge", [760, 850, 840, 950]],
];

function resize(to: Point) {
  const features = PIECES.map(([kind, rect], line) => ({ line, kind, rect, height: 0, rises: "" }));
  return resized(features, [1600, 1000], to, 500).map(({ rect }) => rect);
}

test("camps follow their edges, and what touches stays together", () => {
  expect(resize([1400, 1000])).toEqual([
    [0, 0, 400, 1000],
    [1000, 0, 1400, 1000],
    [1100, 800, 1210, 910],
    [1210, 800, 1350, 830],
    [660, 0, 740, 1000],
    [660, 850, 740, 950],
  ]);
});

test("on the smallest table the camps narrow to stay apart, and nothing is left off", () => {
  expect(resize([800, 500])).toEqual([
    [0, 0, 150, 500],
    [650, 0, 800, 500],
    [550, 370, 660, 480],
    [660, 370, 800, 400],
    [360, 0, 440, 500],
    [360, 400, 440, 500],
  ]);
});

test("the same size moves nothing", () => {
  expect(resize([1600, 1000])).toEqual(PIECES.map(([, rect]) => rect));
});
