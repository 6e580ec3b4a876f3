import { expect, test } from "vitest";
import { nearSeat, seatOfAction, seatOfTargets } from "./focus";

/** Seat N has the unit 10 + N. */
function table(more = {}, out = []) {
  const sides = [0, 1, 2, 3].map((seat) => ({
    out: out.includes(seat),
    units: [{ id: 10 + seat, upgrades: [] }],
    sources: [],
    supports: [],
  }));
  return { sides, active: 0, pile: [], fights: [], dividing: null, ...more };
}

test("the enlarged side is the one whose turn it is, or else the one in the fight", () => {
  expect(seatOfAction(table({ active: 2 }), 0)).toBe(2);
  expect(seatOfAction(table({ fights: [{ unit: 10, against: 3 }] }), 0)).toBe(3);
  expect(seatOfAction(table({ dividing: { blockers: [12] } }), 0)).toBe(2);
  expect(seatOfAction(table(), 0)).toBeUndefined();
});

test("aiming turns to another side only if nothing in sight can be picked", () => {
  expect(seatOfTargets(table(), 0, 1, [13])).toBe(3);
  expect(seatOfTargets(table(), 0, 3, [12, 13])).toBeUndefined();
  expect(seatOfTargets(table(), 0, 1, [10, 13])).toBeUndefined();
  expect(seatOfTargets(table(), 0, 1, [13, 2])).toBeUndefined();
});

test("a viewer who is out watches from the next seat that is not", () => {
  expect(nearSeat(table({}, [3, 0]), 3)).toBe(1);
  expect(nearSeat(table(), 3)).toBe(3);
});
