import type { Message } from "../../api/client";
import {
  afterDrawing,
  afterPlaying,
  cardEffects,
  LEAVING,
  withCardTimings,
} from "../../table/cards/animation";
import { type Piece, piecesOf, type Side, type TragicView, type Unit } from "./view";

const FALLS = { ms: 1100, sound: "fall" } as const;

export const timingOf = withCardTimings({
  turn: { ms: 650, sound: "turn" },
  announce: { ms: 0, quiet: true },
  play: { ms: 650, sound: "card" },
  play_at: { ms: 900, sound: "card" },
  resolve: { ms: 220, sound: "place", quiet: true },
  fizzle: { ms: 600, sound: "fall" },
  attack: { ms: 170, sound: "swing" },
  block: { ms: 260, sound: "clang" },
  moment: { ms: 320 },
  wound: { ms: 260, sound: "hit" },
  shield: { ms: 420, sound: "clang" },
  save: { ms: 600, sound: "magic" },
  change: { ms: 220 },
  keep_fewer: { ms: 0 },
  out_commander_defeated: FALLS,
  out_conceded: FALLS,
  out_out_of_cards: FALLS,
  out_out_of_time: FALLS,
});

const WORDED = ["change", "close", "gain_ap", "most_hp", "open", "save", "shield"];

export const effectOf = cardEffects("tragic", WORDED);

/** Only what a player would notice is updated early. The step's own view settles the rest. */
export function viewAfter(view: TragicView, event: Message, next: TragicView): TragicView {
  const { key, values } = event;
  const sides = view.sides.map((side, seat) => {
    const coming = next.sides[seat];
    if (!coming) return side;
    if (key === "resolve") return afterResolving(side, coming, event);
    return seat === values.seat ? sideAfter(side, event, coming) : without(side, event);
  });
  return { ...view, sides, ...tableAfter(view, event, next) };
}

function tableAfter(view: TragicView, { key, values }: Message, next: TragicView) {
  const { pile, fights } = view;
  const seat = Number(values.seat);
  const card = String(values.card);
  switch (key) {
    case "turn":
      return { turn: Number(values.turn), active: seat, phase: "start", fights: [] };
    case "attack":
    case "block": {
      const fight = { unit: Number(values.piece), against: Number(values.other), blocked: false };
      const others = fights.filter(({ unit }) => unit !== fight.unit);
      return { phase: `${key}ers`, fights: [...others, fight] };
    }
    case "moment":
      return { phase: "strikes" };
    case "announce":
    case "play": {
      // A Powersource goes straight into play.
      if (next.sides[seat]?.sources.some((piece) => piece.card === card)) return {};
      return { pile: [...pile, { seat, card, drug: false, target: null, x: null }] };
    }
    case "play_at": {
      const aimed = { seat, card, drug: false, target: Number(values.other), x: null };
      return { pile: [...pile.slice(0, -1), aimed] };
    }
    case "resolve":
    case "fizzle":
      return { pile: pile.slice(0, -1) };
  }
  return {};
}

function sideAfter(side: Side, event: Message, next: Side): Side {
  const { key, values } = event;
  const count = Number(values.count);
  const later = next.units.find(({ id }) => id === values.piece);
  const changed = (change: (unit: Unit) => Partial<Unit>): Side => ({
    ...side,
    units: side.units.map((unit) =>
      unit.id === values.piece ? { ...unit, ...change(unit) } : unit,
    ),
  });
  const harmed = (amount: number): Side =>
    values.piece === values.seat
      ? { ...side, hp: Math.max(side.hp - amount, 0) }
      : changed((unit) => ({ damage: unit.damage + amount }));
  switch (key) {
    case "turn": {
      const untap = <P extends Piece>(piece: P) => ({ ...piece, tapped: false, fresh: false });
      const { units, sources, most_ap: ap, turns } = side;
      return {
        ...side,
        ap,
        turns: turns + 1,
        units: units.map(untap),
        sources: sources.map(untap),
      };
    }
    case "wound":
      return harmed(count);
    case "heal":
      return harmed(-count);
    case "attack":
    case "close":
    case "open":
      return changed((unit) => ({ tapped: later?.tapped ?? unit.tapped }));
    case "change":
      return changed((unit) => ({ stats: later?.stats ?? unit.stats }));
    case "save":
      return changed(() => ({ dying: false, damage: 0 }));
    case "summon":
    case "revive":
      return withNewcomer(side, next, ({ id }) => id === values.piece);
    case "announce":
    case "discard":
      return afterPlaying(side, values.card);
    case "play":
      return paid(afterPlaying(side, values.card), next);
    case "play_at":
      return paid(side, next);
    case "draw":
    case "draw_unseen":
      return afterDrawing(side, values.card, next);
  }
  return without(side, event);
}

function paid(side: Side, { ap, most_ap, sources }: Side): Side {
  return { ...side, ap, most_ap, sources };
}

function without(side: Side, { key, values }: Message): Side {
  if (!LEAVING.includes(key)) return side;
  const stays = (piece: Piece) => piece.id !== values.piece;
  const units = side.units.filter(stays).map((u) => ({ ...u, upgrades: u.upgrades.filter(stays) }));
  const [sources, supports] = [side.sources.filter(stays), side.supports.filter(stays)];
  return { ...side, units, sources, supports };
}

/** A card takes effect. If it is an upgrade, it may land on anyone's unit. */
function afterResolving(side: Side, next: Side, { values }: Message): Side {
  const meant = (piece: Piece) => piece.card === values.card && piece.seat === values.seat;
  const units = side.units.map((unit) => {
    const later = next.units.find(({ id }) => id === unit.id);
    return later?.upgrades.some(meant) ? { ...later, damage: unit.damage } : unit;
  });
  return withNewcomer({ ...side, units }, next, meant);
}

function withNewcomer(side: Side, next: Side, meant: (piece: Piece) => boolean): Side {
  const present = new Set(piecesOf(side).map((piece) => piece.id));
  const isNew = (piece: Piece) => !present.has(piece.id) && meant(piece);
  const arrivals = next.units.filter(isNew).map((unit) => ({ ...unit, damage: 0 }));
  return {
    ...side,
    units: [...side.units, ...arrivals.slice(0, 1)],
    supports: [...side.supports, ...next.supports.filter(isNew)],
  };
}
