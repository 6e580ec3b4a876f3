import { expect, test } from "vitest";
import { inPhraseOrder, spellOut } from "./wording";

test("a message with no phrase is told by its key, its player and its other values", () => {
  const event = { key: "event.heap_shrinks", values: { seat: 0, left: 13 } };

  expect(spellOut(event, "Anna")).toBe("Anna: Heap shrinks (left 13)");
  expect(spellOut({ key: "result.last match", values: {} }, "")).toBe("Last match");
});

test("facts come in the order of their phrases, and those with none come last", () => {
  const facts = Object.entries({ ante: 1, bid: 2, dice: 3, round: 4 });

  const ordered = inPhraseOrder(facts, { title: "", "view.dice": "", "view.bid": "" });

  expect(ordered.map(([key]) => key)).toEqual(["dice", "bid", "ante", "round"]);
});
