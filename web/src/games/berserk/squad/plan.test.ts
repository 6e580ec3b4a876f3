import { expect, test } from "vitest";
import { completed, placed } from "./plan";

const entry = (slot, card, cell) => ({ slot, action: ["deploy", card, cell] });

test("a card put on another changes places with it", () => {
  const plan = [entry(0, "Ogre", 1), entry(1, "Imp", 2)];

  expect(placed(plan, 0, "Ogre", 2)).toEqual([entry(1, "Imp", 1), entry(0, "Ogre", 2)]);
});

test("a card from the reserve sends back the one whose cell it takes", () => {
  expect(placed([entry(1, "Imp", 2)], 0, "Ogre", 2)).toEqual([entry(0, "Ogre", 2)]);
});

test("a suggestion uses the copies that are still free, and confirms nothing", () => {
  const suggestion = [["deploy", "Imp", 5], ["deploy", "Ogre", 6], ["done"]];

  expect(completed([entry(1, "Imp", 2)], suggestion, ["Ogre", "Imp", "Imp"])).toEqual([
    entry(1, "Imp", 2),
    entry(2, "Imp", 5),
    entry(0, "Ogre", 6),
  ]);
});
