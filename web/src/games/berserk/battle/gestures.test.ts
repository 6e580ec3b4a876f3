import { expect, test } from "vitest";
import { spot } from "../field/cells";
import { meaning, offers, withMarches } from "./gestures";

const piece = (...verbs) => ({
  id: 2,
  deeds: verbs.map((verb) => ({ action: [verb, 2], refusal: null })),
});
const verbs = (deeds) => deeds.map(({ action }) => action[0]);

test("a cell and a piece of the same number are told apart", () => {
  const actions = [["move", 2, 3], ["strike", 2, 3], ["end"]];

  expect(meaning(["march", 2, spot(3)], actions)).toEqual(["move", 2, 3]);
  expect(meaning(["march", 2, 3], actions)).toEqual(["strike", 2, 3]);
});

test("a second attack is offered apart only when it shares a target with the first", () => {
  const archer = piece("move", "strike", "shoot");
  const strike = ["strike", 2, 3];

  expect(verbs(offers(archer, [strike, ["shoot", 2, 4]], []))).toEqual(["march"]);
  expect(verbs(offers(archer, [strike, ["shoot", 2, 3]], []))).toEqual(["march", "shoot"]);
});

test("an attack on an ally is offered apart, and is no march", () => {
  const allies = [2, 3].map((id) => ({ id, seat: 0 }));
  const actions = [["strike", 2, 3]];

  expect(withMarches(actions, allies)).toEqual(actions);
  expect(verbs(offers(piece("move", "strike"), actions, allies))).toEqual(["march", "strike"]);
});
