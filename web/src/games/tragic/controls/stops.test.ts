import { expect, test, vi } from "vitest";

// The settings listen for other tabs.
vi.stubGlobal("addEventListener", () => {});
const { DEFAULT_STOPS, unasked } = await import("./stops");

const ABLE = [["pass"], ["play", "Rage"]];
const at = (moment, kind = "answer") => ({
  asking: { kind, seat: 0 },
  active: 1,
  phase: "main",
  pile: [],
  fights: [],
  ...moment,
});
const waits = (view, actions = ABLE, skipping = false, wanted = DEFAULT_STOPS) =>
  unasked(view, actions, skipping, wanted) === undefined;

test.each([
  ["an opponent's drug", { pile: [{ seat: 1, drug: true }] }, true],
  ["an opponent's other card", { pile: [{ seat: 1, drug: false }] }, false],
  ["the player's own drug", { pile: [{ seat: 0, drug: true }] }, false],
  ["attackers", { phase: "attackers", fights: [{ against: 0 }] }, false],
  ["blocks when attacked", { phase: "blockers", fights: [{ against: 0 }] }, true],
  ["blocks when attacking", { phase: "blockers", active: 0, fights: [{ against: 1 }] }, true],
  ["blocks between others", { phase: "blockers", fights: [{ against: 2 }] }, false],
  ["the end of an opponent's turn", { phase: "end" }, true],
  ["the end of the player's own turn", { phase: "end", active: 0 }, false],
])("the default for %s", (_name, moment, stops) => {
  const flipped = Object.fromEntries(Object.entries(DEFAULT_STOPS).map(([k, on]) => [k, !on]));

  expect(waits(at(moment))).toBe(stops);
  expect(waits(at(moment), ABLE, false, flipped)).toBe(!stops);
  expect(waits(at(moment), [["pass"]])).toBe(false);
  expect(waits(at(moment), ABLE, true)).toBe(false);
});

test("a unit that can be saved is never skipped", () => {
  expect(waits(at({}, "save"), ABLE, true)).toBe(true);
  expect(waits(at({}, "save"), [["pass"]])).toBe(false);
});

test("a turn ends by itself only after combat, with nothing left to play", () => {
  const second = at({ phase: "second main" }, "main");

  expect(unasked(second, [["end"]], false, DEFAULT_STOPS)).toEqual(["end"]);
  expect(waits(second, [["end"], ["play", "Rage"]])).toBe(true);
  expect(waits(second, [["end"]], false, { ...DEFAULT_STOPS, idle: true })).toBe(true);
  expect(waits(at({}, "main"), [["end"]])).toBe(true);
});

test("any other question waits, even with one answer", () => {
  expect(waits(at({}, "target"), [["target", 3]], true)).toBe(true);
});
