import type { Piece } from "../view";

export interface Stack {
  /** The piece that stands for them all. */
  top: Piece;
  size: number;
}

/**
 * Pieces that are alike lie in one stack, tapped apart from untapped. `sortOf` says which are alike,
 * and one that is `wanted` comes to the top.
 */
export function stacked(
  pieces: Piece[],
  sortOf: (piece: Piece) => string,
  wanted: (piece: Piece) => boolean,
): Stack[] {
  const stacks = new Map<string, Stack>();
  for (const piece of pieces) {
    const key = `${sortOf(piece)} ${piece.tapped}`;
    const below = stacks.get(key);
    const top = below && wanted(below.top) ? below.top : piece;
    stacks.set(key, { top, size: (below?.size ?? 0) + 1 });
  }
  return [...stacks.values()].sort((a, b) => Number(a.top.tapped) - Number(b.top.tapped));
}
