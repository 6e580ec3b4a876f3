import { expect, test } from "vitest";
import { declaration, division, gesturesOf, planOf, runOf } from "./runs";

const side = {
  hand: [
    { card: "Rage", targets: [5, 6] },
    { card: "Grunt", targets: null },
  ],
  units: [{ id: 5, upgrades: [], deeds: [{ action: ["use", 5, 0], targets: [1] }] }],
  sources: [],
  supports: [],
};
const declaring = [
  { unit: 5, foes: [1, 2] },
  { unit: 6, foes: [1] },
];
const asked = (kind, more = {}) => ({
  seat: 0,
  sides: [side],
  asking: { kind },
  declaring,
  ...more,
});
const words = (actions) => actions.map((action) => action.join(" "));

test("a gesture carries its target, and any unit can be declared first", () => {
  const actions = [["end"], ["play", "Rage"], ["play", "Grunt"], ["use", 5, 0]];

  expect(words(gesturesOf(asked("main"), actions))).toEqual([
    ...["end", "play Rage 5", "play Rage 6", "play Grunt", "use 5 0 1"],
    ...["attack 5 1", "attack 5 2", "attack 6 1"],
  ]);
  expect(gesturesOf(asked("main"), [])).toEqual([]);
});

test("an aimed gesture is sent as two actions", () => {
  expect(words(runOf(["play", "Rage", 5]))).toEqual(["play Rage", "target 5"]);
  expect(words(runOf(["use", 5, 0, 1]))).toEqual(["use 5 0", "target 1"]);
  expect(words(runOf(["shield", 5]))).toEqual(["shield 5"]);
});

test("every unit is declared in order, and combat is entered only from the main phase", () => {
  expect(words(declaration(asked("main"), { 6: 0 }))).toEqual(["combat", "hold 5", "attack 6 0"]);
  expect(words(declaration(asked("attack"), { 5: 2 }))).toEqual(["attack 5 2", "hold 6"]);
  expect(words(declaration(asked("block"), { 6: 9 }))).toEqual(["hold 5", "block 6 9"]);
});

const split = { attacker: 4, blockers: [7, 8, 9], left: 5 };

test("the last blocker's share is not sent, nor any once nothing is left", () => {
  expect(words(division(split, { 8: 2, 9: 3 }))).toEqual(["deal 7 0", "deal 8 2"]);
  expect(words(division(split, { 7: 5 }))).toEqual(["deal 7 5"]);
});

test("a suggestion becomes a plan, without what it says of later questions", () => {
  const shares = [
    ["deal", 7, 2],
    ["deal", 8, 0],
    ["deal", 12, 4],
  ];
  const blocks = [
    ["hold", 5],
    ["block", 6, 9],
  ];

  expect(planOf(asked("divide", { dividing: split }), shares)).toEqual({ 7: 2, 8: 0, 9: 3 });
  expect(planOf(asked("block"), blocks)).toEqual({ 6: 9 });
});
