import { expect, test } from "vitest";
import type { Message } from "../../../api/client";
import type { Piece, View } from "../view";
import { markSeen, timingOf, viewAfter } from "./events";
import { filmTime, frameAt, readFilm, showingMs } from "./film";
import { shotAt } from "./shot";
import { isFallen, snapshotOf } from "./snapshot";

const FILM = JSON.stringify({
  radius: 4,
  shells: [
    [0, 100, 100, 25, 20, 200, 100, 25, 40, 300, 100, 25, 60, 290, 100, 15, 400, 250, 100, 4],
  ],
  figures: { 1: [38, 310, 100, 0, 0, 0, 0, 1000, 400, 330, 100, 11, 0, -707, 0, -707] },
});
const SHOT: Message = { key: "shot", values: { piece: 0, target: 1, film: FILM } };
const MOVE: Message = { key: "move", values: { piece: 2, route: "500,100,0 500,200,0" } };
const DESTROYED: Message = { key: "destroyed", values: { piece: 1 } };

function piece(id: number, at: number[] | null): Piece {
  return { id, at, kind: "warrior", facing: 0, status: at ? "field" : "destroyed" } as Piece;
}

const AFTER = [piece(0, [100, 100, 0]), piece(1, null), piece(2, [500, 200, 0])];

test("a film knows where its shell struck, and is read between its frames", () => {
  const film = readFilm(FILM);
  expect([film.climax, film.end, film.knocks.map(({ time }) => time)]).toEqual([38, 400, [40]]);
  expect(frameAt(film.shells[0] ?? [], 10).at).toEqual([150, 100, 25]);
  expect(frameAt(film.shells[0] ?? [], 9999).at).toEqual([250, 100, 4]);
});

test("a figure falls the short way round, whatever the sign of its quaternion", () => {
  const { tilt } = frameAt(readFilm(FILM).figures.get(1) ?? [], 219);
  expect(Math.abs(tilt[3])).toBeCloseTo(Math.cos(Math.PI / 8));
});

test("a showing waits for the gun, never runs backwards, and reaches the film's end", () => {
  const film = readFilm(FILM);
  const times = Array.from({ length: 51 }, (_, n) => filmTime(film, (showingMs(film) * n) / 50));
  expect(times[0]).toBeLessThan(0);
  expect(times).toEqual(times.toSorted((one, other) => one - other));
  expect(times.at(-1)).toBeCloseTo(film.end);
});

test("a replay stands the fallen up again, and takes back the moves made since", () => {
  const shot = shotAt([SHOT, DESTROYED, MOVE], 0, AFTER);
  expect(shot?.cast.map(({ at }) => at)).toEqual([
    [100, 100, 0],
    [310, 100, 0],
    [500, 100, 0],
  ]);
  expect(shot?.focus).toEqual([310, 100, 0]);
});

test("the fallen lie on the table until somebody moves", () => {
  const lying = (log: Message[]) => snapshotOf(AFTER, log).figures.filter(isFallen);
  expect(lying([SHOT, DESTROYED]).map(({ at }) => at)).toEqual([[330, 100, 11]]);
  expect(lying([SHOT, DESTROYED, MOVE])).toEqual([]);
});

test("a move shows early, and takes no time if its player has already drafted it", () => {
  const before = { pieces: [...AFTER.slice(0, 2), piece(2, [500, 100, 0])] } as View;
  const after = { pieces: AFTER } as View;
  expect(viewAfter(before, MOVE, after).pieces[2]).toMatchObject({ at: [500, 200, 0], facing: 90 });
  expect(timingOf(MOVE).ms).toBeGreaterThan(0);
  markSeen([after]);
  expect(timingOf(MOVE).ms).toBe(0);
});
