import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Playback } from "./playback";

vi.mock("../../browser/settings", () => ({}));

const game = { timingOf: () => ({ ms: 100 }), viewAfter: (view) => view };

function step(number, ...keys) {
  return { step: number, view: {}, events: keys.map((key) => ({ key, values: {} })) };
}

function watch(pace = 1) {
  const seen = { now: { state: step(1), log: [], shownEvent: null, playing: false } };
  const playback = new Playback(
    step(1),
    [],
    game,
    () => pace,
    (shown) => Object.assign(seen, { now: shown }),
  );
  return { playback, seen };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("steps that arrive together are shown one event at a time", async () => {
  const { playback, seen } = watch();
  playback.add(step(2, "attack", "wound"));
  playback.add(step(3, "dies"));

  const frames = [];
  for (let frame = 0; frame < 4; frame++) {
    frames.push([seen.now.state.step, seen.now.shownEvent?.event.key, seen.now.playing]);
    await vi.advanceTimersByTimeAsync(100);
  }

  expect(frames).toEqual([
    [1, "attack", true],
    [1, "wound", true],
    [2, "dies", true],
    [3, undefined, false],
  ]);
});

test("a step that was already received is not shown again", () => {
  const { playback, seen } = watch(0);
  playback.add(step(2, "draw"));
  playback.add(step(2, "draw"));

  expect(seen.now.log).toHaveLength(1);
});

test("an undo takes what was undone out of the log", () => {
  const { playback, seen } = watch(0);
  playback.add(step(2, "play"));
  playback.add(step(3, "attack", "wound"));
  playback.add({ ...step(4, "undo"), back_to: 2 });
  playback.add(step(5, "turn"));
  expect(seen.now.log.map(({ key }) => key)).toEqual(["play", "undo", "turn"]);

  playback.add({ ...step(6, "undo"), back_to: 1 });

  expect([seen.now.state.step, seen.now.log.map(({ key }) => key)]).toEqual([6, ["undo"]]);
});

test("silent steps do not count as being behind", async () => {
  const { playback, seen } = watch();
  playback.add(step(2, "turn"));
  playback.add(step(3, "play"));
  for (let number = 4; number <= 500; number++) playback.add(step(number));

  await vi.advanceTimersByTimeAsync(150);

  expect(seen.now.shownEvent?.event.key).toBe("play");
});

test("a table that is far behind skips the oldest animations", async () => {
  const { playback, seen } = watch();
  for (let number = 2; number <= 500; number++) playback.add(step(number, "draw"));

  await vi.advanceTimersByTimeAsync(13_000);

  expect([seen.now.state.step, seen.now.log.length]).toEqual([500, 499]);
});
