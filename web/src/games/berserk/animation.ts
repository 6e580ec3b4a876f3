import type { Message } from "../../api/client";
import { LEAVING, withCardTimings } from "../../table/cards/animation";
import {
  type AnyPiece,
  type Attack,
  type BerserkView,
  BLOWS,
  faceDown,
  findPiece,
  type Piece,
} from "./view";

export const timingOf = withCardTimings({
  pick: { ms: 0 },
  pick_unseen: { ms: 0, quiet: true },
  redeal: { ms: 300, sound: "card" },
  recruited: { ms: 400, sound: "magic" },
  deployed: { ms: 600, sound: "place" },
  reveal: { ms: 170, sound: "card" },
  take_off: { ms: 350, sound: "swing" },
  land: { ms: 350, sound: "place" },
  cell_marked: { ms: 300, sound: "magic" },
  move: { ms: 380, sound: "march" },
  strike: { ms: 550 },
  shoot: { ms: 550 },
  throw: { ms: 550 },
  discharge: { ms: 550 },
  special: { ms: 550 },
  magic: { ms: 550 },
  long: { ms: 550 },
  blocked: { ms: 500, sound: "clang" },
  die_changed: { ms: 600, sound: "dice" },
  two_dice: { ms: 700, sound: "dice" },
  defend: { ms: 650, sound: "clang" },
  dice: { ms: 1500, sound: "dice" },
  die: { ms: 1200, sound: "dice" },
  weaken: { ms: 500 },
  blows: { ms: 380, sound: "swing" },
  lands: { ms: 380, sound: "swing" },
  absorb: { ms: 340, sound: "clang" },
  sudden: { ms: 500, sound: "clang" },
  use: { ms: 900, sound: "magic" },
});

/** Only what a player would notice is updated early. The step's own view settles the rest. */
export function viewAfter(view: BerserkView, event: Message, next: BerserkView): BerserkView {
  const { key, values } = event;
  const count = Number(values.count);
  const changed = (change: (piece: Piece) => Partial<Piece>): BerserkView => ({
    ...view,
    pieces: view.pieces.map((piece) =>
      piece.id === values.piece && piece.card !== null ? { ...piece, ...change(piece) } : piece,
    ),
  });
  if (BLOWS.includes(key)) {
    const sides = { attacker: Number(values.piece), target: Number(values.other) };
    return {
      ...view,
      attack: { kind: key as Attack["kind"], ...sides, defender: null, roll: null },
    };
  }
  switch (key) {
    case "deployed":
      return next.phase === "battle" ? beforeTheReveal(view, next) : view;
    case "reveal":
      return revealed(view, event, next);
    case "turn":
      return { ...view, turn: Number(values.turn), active: Number(values.seat) };
    case "defend":
      return { ...view, attack: view.attack && { ...view.attack, defender: Number(values.piece) } };
    case "summon":
    case "revive": {
      const isNew = ({ id }: AnyPiece) => id === values.piece && !findPiece(view, id);
      return { ...view, pieces: [...view.pieces, ...next.pieces.filter(isNew)] };
    }
    case "take_off":
      return changed(() => ({ cell: null }));
    case "land":
    case "move":
      return changed(() => ({ cell: Number(values.to) }));
    case "wound":
      return changed(({ wounds }) => ({ wounds: wounds + count }));
    case "heal":
      return changed(({ wounds }) => ({ wounds: wounds - count }));
  }
  if (!LEAVING.includes(key)) return view;
  return { ...view, pieces: view.pieces.filter(({ id }) => id !== values.piece) };
}

/** Both squads stand on the field, and the one that has just arrived is face down. */
function beforeTheReveal(view: BerserkView, next: BerserkView): BerserkView {
  const isNew = (piece: AnyPiece) => !view.pieces.some(({ id }) => id === piece.id);
  const arrivals = next.pieces.filter((piece) => isNew(piece) && piece.cell !== null);
  const pieces = [...view.pieces, ...arrivals.map(faceDown)];
  return { ...view, phase: "battle", deploying: null, pieces };
}

function revealed(view: BerserkView, { values }: Message, next: BerserkView): BerserkView {
  const piece = findPiece(next, values.piece);
  if (!piece) return view;
  const shown = { ...piece, cell: Number(values.cell), hidden: false, wounds: 0 };
  const others = view.pieces.filter(({ id }) => id !== piece.id);
  return { ...view, pieces: [...others, shown].sort((one, other) => one.id - other.id) };
}
