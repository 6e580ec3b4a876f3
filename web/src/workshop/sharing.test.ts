import { expect, test } from "vitest";
import { packed, unpacked } from "./sharing";

const shared = {
  deck: { name: "Ёлки <b>", format: "standard", main: [["Pif?>>", 3]], side: [] },
  cards: [{ name: "Pif?>>", text: "Dash." }],
  textFormat: 2,
};

test("a deck comes out of its link as it went in", () => {
  expect(packed(shared)).toMatch(/^[\w-]+$/);
  expect(unpacked(packed(shared))).toEqual(shared);
});

test("a link that is cut short, or holds something else, gives nothing", () => {
  const odd = { ...shared, deck: { ...shared.deck, main: [["Pif", -1]] } };
  for (const text of [packed(shared).slice(0, -9), "%%%", btoa("null"), packed(odd)]) {
    expect(unpacked(text)).toBeUndefined();
  }
});
