import type { Schemas } from "../../api/client";

export type HeroesView = Schemas["HeroesView"];
export type Side = Schemas["HeroesSide"];
export type Piece = Schemas["HeroesPiece"];
export type AnyPiece = Side["creatures"][number];

export function piecesOf(side: Side): AnyPiece[] {
  return [side.hero, ...side.creatures, ...side.gear];
}

export function findPiece(view: HeroesView, id: unknown): Piece | undefined {
  const piece = view.sides.flatMap(piecesOf).find((piece) => piece.id === id);
  return piece?.card === null ? undefined : piece;
}

/** The gear that lies on a creature, whoever played it. */
export function attachedTo(view: HeroesView, id: number): Piece[] {
  return view.sides.flatMap(({ gear }) => gear).filter(({ host }) => host === id);
}

/** On a shared screen the view may be of a seat that is not the one looking. */
export function seenBy(view: HeroesView, viewer: number | null): HeroesView {
  if (view.seat === viewer) return view;
  const sides = view.sides.map((side) => ({
    ...side,
    hand: null,
    known_hand: [],
    known_deck: [],
    deck_list: view.format === "sealed" ? null : side.deck_list,
    creatures: side.creatures.map((piece) =>
      piece.card !== null && piece.hidden ? { id: piece.id, card: null } : piece,
    ),
  }));
  return { ...view, sides };
}
