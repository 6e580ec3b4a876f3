import { expect, test } from "vitest";
import { viewAfter } from "./animation";

const unit = (id, card, more = {}) => ({ id, card, seat: 0, damage: 0, upgrades: [], ...more });

function table(own = {}) {
  const side = { hp: 20, hand: null, hand_size: 2, units: [], sources: [], supports: [] };
  return { pile: [], fights: [], sides: [{ ...side, ...own }, side] };
}

function after(view, next, ...events) {
  return events.reduce((now, [key, values]) => viewAfter(now, { key, values }, next), view);
}

test("a card goes from the hand to the pile, and arrives when it takes effect", () => {
  const next = table({ units: [unit(2, "Grunt")] });
  const played = after(table(), next, ["play", { seat: 0, card: "Grunt" }]);
  const arrived = after(played, next, ["resolve", { seat: 0, card: "Grunt" }]);

  expect([played.pile.length, played.sides[0].hand_size, played.sides[0].units]).toEqual([
    1,
    1,
    [],
  ]);
  expect([arrived.pile, arrived.sides[0].units]).toEqual([[], next.sides[0].units]);
});

test("an aimed card is on the pile once, with its target", () => {
  const rage = { seat: 0, card: "Rage" };
  const view = after(table(), table(), ["announce", rage], ["play_at", { ...rage, other: 2 }]);

  expect(view.pile).toMatchObject([{ card: "Rage", target: 2 }]);
  expect(view.sides[0].hand_size).toBe(1);
});

test("wounds and deaths show as they happen", () => {
  const view = after(
    table({ units: [unit(2, "Grunt"), unit(3, "Brute")] }),
    table(),
    ["wound", { seat: 1, piece: 1, count: 4 }],
    ["wound", { seat: 0, piece: 3, count: 2 }],
    ["dies", { seat: 0, piece: 2 }],
  );

  expect(view.sides).toMatchObject([{ hp: 20, units: [{ id: 3, damage: 2 }] }, { hp: 16 }]);
});
