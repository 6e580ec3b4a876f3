import i18next from "i18next";
import type { Message } from "../../app/api";
import type { Flourish } from "../../table/Flourishes";
import type { Beat } from "../../table/playback";
import type { Staging } from "..";
import { type AnyPiece, type HeroesView, type Piece, piecesOf, type Side } from "./view";

const STAGINGS: Record<string, Staging> = {
  turn: { ms: 800, sound: "turn" },
  draw: { ms: 140, sound: "card" },
  draw_unseen: { ms: 80, quiet: true },
  play: { ms: 900, sound: "place" },
  play_at: { ms: 1100, sound: "magic" },
  hide: { ms: 400, sound: "place" },
  hide_unseen: { ms: 600, sound: "place" },
  reveal: { ms: 900, sound: "magic" },
  discard: { ms: 800, sound: "card" },
  ambush: { ms: 800, sound: "clang" },
  summon: { ms: 250, sound: "place" },
  attack: { ms: 550 },
  defend: { ms: 550, sound: "clang" },
  shoot: { ms: 550, sound: "swing" },
  strike: { ms: 230, sound: "swing", quiet: true },
  wound: { ms: 340, sound: "hit" },
  absorb: { ms: 340, sound: "clang" },
  dies: { ms: 380, sound: "fall" },
  use: { ms: 600, sound: "magic" },
  trigger: { ms: 420 },
  keep: { ms: 0 },
  luck: { ms: 0, quiet: true },
  over: { ms: 700 },
};

export function stage(event: Message): Staging {
  return STAGINGS[event.key] ?? { ms: 300 };
}

export function flourishOf({ event: { key, values } }: Beat): Flourish | undefined {
  // What befalls a player shows on their hero, whose id is their seat.
  const at = `piece:${Number(values.piece ?? values.seat)}` as const;
  const words = () => i18next.t(`float.${key}`, { ns: "heroes", replace: values });
  switch (key) {
    case "strike":
      return { at, move: "lunge", towards: `piece:${Number(values.other)}` };
    case "wound":
      return { at, move: "shake", text: `−${values.count}`, tone: "harm" };
    case "heal":
    case "gorge":
      return { at, text: `+${values.count}`, tone: "help" };
    case "trigger":
    case "use":
    case "shoot":
      return { at, move: "flash" };
    case "absorb":
    case "change":
    case "cure":
    case "defend":
    case "gain_coin":
    case "gain_prayer":
    case "immune":
    case "missed_draw":
    case "poison":
    case "poison_bites":
      return { at, text: words() };
  }
}

/** Only what the eye would miss is brought forward. The step's own view settles the rest. */
export function foresee(view: HeroesView, { key, values }: Message, next: HeroesView): HeroesView {
  if (key === "turn") return { ...view, turn: Number(values.turn), active: Number(values.seat) };
  const sides = view.sides.map((side, seat) => {
    const coming = next.sides[seat];
    return seat === values.seat && coming ? foreseeSide(side, { key, values }, coming) : side;
  });
  return { ...view, sides, attack: key === "strike" ? null : view.attack };
}

function foreseeSide(side: Side, { key, values }: Message, next: Side): Side {
  const count = Number(values.count);
  const changed = (change: (piece: Piece) => Piece): Side => {
    const apply = <T extends AnyPiece>(piece: T) =>
      piece.id === values.piece && piece.card !== null ? change(piece as Piece) : piece;
    return { ...side, hero: apply(side.hero), creatures: side.creatures.map(apply) };
  };
  switch (key) {
    case "wound":
      return changed((piece) => ({ ...piece, wounds: piece.wounds + count }));
    case "heal":
      return changed((piece) => ({ ...piece, wounds: piece.wounds - count }));
    case "dies":
    case "to_deck":
    case "to_hand":
    case "vanish": {
      const stays = (piece: AnyPiece) => piece.id !== values.piece;
      return { ...side, creatures: side.creatures.filter(stays), gear: side.gear.filter(stays) };
    }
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
      const place = side.hand?.findIndex((held) => held.card === values.card) ?? -1;
      const hand = side.hand && place >= 0 ? side.hand.toSpliced(place, 1) : side.hand;
      const open_coins = Math.min(side.open_coins, next.open_coins);
      const paid = { ...side, hand, hand_size: side.hand_size - 1, open_coins };
      return withNewcomer(paid, next, (piece) => piece.card === (values.card ?? null));
    }
    case "draw": {
      const drawn = next.hand?.findLast((held) => held.card === values.card);
      const hand = side.hand && drawn ? [...side.hand, drawn] : side.hand;
      return { ...side, hand, hand_size: side.hand_size + 1, deck_size: side.deck_size - 1 };
    }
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
