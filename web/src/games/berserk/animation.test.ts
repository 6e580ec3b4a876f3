import { expect, test } from "vitest";
import { viewAfter } from "./animation";

const piece = (id, seat, card, cell, more = {}) => ({ id, seat, card, cell, wounds: 0, ...more });

function after(view, next, ...events) {
  return events.reduce((now, [key, values]) => viewAfter(now, { key, values }, next), view);
}

test("cards turn over one by one, and a flyer stands on its cell before it takes off", () => {
  const view = { phase: "deploy", pieces: [] };
  const next = { phase: "battle", pieces: [piece(2, 1, "Ogre", 16), piece(3, 1, "Owl", null)] };

  const dealt = after(view, next, ["deployed", { seat: 1 }]);
  const shown = after(dealt, next, ["reveal", { piece: 3, cell: 17 }]);
  const flown = after(shown, next, ["take_off", { piece: 3 }]);

  expect(dealt.pieces).toEqual([{ id: 2, seat: 1, cell: 16, card: null }]);
  expect(shown.pieces).toMatchObject([{ card: null }, { card: "Owl", cell: 17 }]);
  expect(flown.pieces[1].cell).toBeNull();
});

test("a strike shows its defender, wounds and deaths as they happen", () => {
  const view = {
    pieces: [piece(2, 0, "Ogre", 12), piece(3, 1, "Imp", 17), piece(4, 1, "Imp", 16)],
  };

  const fought = after(
    view,
    view,
    ["strike", { piece: 2, other: 3 }],
    ["defend", { piece: 4, other: 3 }],
    ["wound", { piece: 2, count: 1 }],
    ["dies", { piece: 4 }],
  );

  expect(fought.attack).toMatchObject({ attacker: 2, target: 3, defender: 4 });
  expect(fought.pieces).toMatchObject([{ id: 2, wounds: 1 }, { id: 3 }]);
});
