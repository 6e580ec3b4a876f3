import { expect, test } from "vitest";
import { spellOut } from "./wording";

test("a message with no phrase is told by its key, its player and its other values", () => {
  const event = { key: "event.heap_shrinks", values: { seat: 0, left: 13 } };

  expect(spellOut(event, "Anna")).toBe("Anna: Heap shrinks (left 13)");
  expect(spellOut({ key: "result.last match", values: {} }, "")).toBe("Last match");
});
