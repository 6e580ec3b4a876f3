import type { Message } from "../../api/client";
import {
  afterDrawing,
  afterPlaying,
  cardEffects,
  LEAVING,
  withCardTimings,
} from "../../table/cards/animation";
import { type AnyPiece, type HeroesView, type Piece, piecesOf, type Side } from "./view";

export const timingOf = withCardTimings({
  hide: { ms: 400, sound: "place" },
  hide_unseen: { ms: 600, sound: "place" },
  reveal: { ms: 900, sound: "magic" },
  ambush: { ms: 800, sound: "clang" },
  attack: { ms: 550 },
  defend: { ms: 550, sound: "clang" },
  shoot: { ms: 550, sound: "swing" },
  absorb: { ms: 340, sound: "clang" },
});

const WORDED = [
  "absorb",
  "change",
  "cure",
  "defend",
  "gain_coin",
  "gain_prayer",
  "immune",
  "missed_draw",
  "poison",
  "poison_bites",
];

export const effectOf = cardEffects("heroes", WORDED, { gorge: "heal", shoot: "use" });

/** Only what a player would notice is updated early. The step's own view settles the rest. */
export function viewAfter(
  view: HeroesView,
  { key, values }: Message,
  next: HeroesView,
): HeroesView {
  if (key === "turn") return { ...view, turn: Number(values.turn), active: Number(values.seat) };
  const sides = view.sides.map((side, seat) => {
    const coming = next.sides[seat];
    return seat === values.seat && coming ? sideAfter(side, { key, values }, coming) : side;
  });
  return { ...view, sides, attack: key === "strike" ? null : view.attack };
}

function sideAfter(side: Side, { key, values }: Message, next: Side): Side {
  const count = Number(values.count);
  const changed = (change: (piece: Piece) => Piece): Side => {
    const apply = <T extends AnyPiece>(piece: T) =>
      piece.id === values.piece && piece.card !== null ? change(piece as Piece) : piece;
    return { ...side, hero: apply(side.hero), creatures: side.creatures.map(apply) };
  };
  if (LEAVING.includes(key)) {
    const stays = (piece: AnyPiece) => piece.id !== values.piece;
    return { ...side, creatures: side.creatures.filter(stays), gear: side.gear.filter(stays) };
  }
  switch (key) {
    case "wound":
      return changed((piece) => ({ ...piece, wounds: piece.wounds + count }));
    case "heal":
      return changed((piece) => ({ ...piece, wounds: piece.wounds - count }));
    case "reveal": {
      const shown = next.creatures.find((piece) => piece.id === values.piece);
      const creatures = side.creatures.map((piece) => (piece.id === shown?.id ? shown : piece));
      return { ...side, creatures };
    }
    case "summon":
      return withNewcomer(side, next, (piece) => piece.id === values.piece);
    case "hide":
    case "hide_unseen":
    case "play":
    case "play_at": {
      const open_coins = Math.min(side.open_coins, next.open_coins);
      const paid = { ...afterPlaying(side, values.card), open_coins };
      return withNewcomer(paid, next, (piece) => piece.card === (values.card ?? null));
    }
    case "draw":
      return afterDrawing(side, values.card, next);
  }
  return side;
}

function withNewcomer(side: Side, next: Side, meant: (piece: AnyPiece) => boolean): Side {
  const present = new Set(piecesOf(side).map((piece) => piece.id));
  const isNew = (piece: AnyPiece) => !present.has(piece.id) && meant(piece);
  const unhurt = (piece: AnyPiece) => (piece.card === null ? piece : { ...piece, wounds: 0 });
  return {
    ...side,
    creatures: [...side.creatures, ...next.creatures.filter(isNew).slice(0, 1).map(unhurt)],
    gear: [...side.gear, ...next.gear.filter(isNew)],
  };
}
