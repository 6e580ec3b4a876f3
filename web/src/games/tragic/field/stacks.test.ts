import { expect, test } from "vitest";
import { stacked } from "./stacks";

test("like pieces stack, the tapped apart and last, with a wanted one on top", () => {
  const pieces = [
    { id: 1, card: "Dynamo", tapped: true },
    { id: 2, card: "Dynamo", tapped: false },
    { id: 3, card: "Dynamo", tapped: false },
    { id: 4, card: "Mast", tapped: false },
  ];

  const stacks = stacked(
    pieces,
    ({ card }) => card,
    ({ id }) => id === 2,
  );

  expect(stacks.map(({ top, size }) => `${top.id}×${size}`)).toEqual(["2×2", "4×1", "1×1"]);
});
