export interface Grid {
  columns: number;
  rows: number;
}

/**
 * A cell is aimed at as a piece is, under a number that no piece has.
 * This turns a cell into that number, and back.
 */
export function spot(cell: number): number {
  return -1 - cell;
}

export function cellName(cell: number, { columns }: Grid): string {
  return `${"ABCDE"[cell % columns]}${Math.floor(cell / columns) + 1}`;
}

/** The cells in reading order, for someone who sits behind one seat's back row. */
export function cellsSeenFrom(seat: number, { columns, rows }: Grid): number[] {
  const fromSeatZero = Array.from(
    { length: columns * rows },
    (_, place) => (rows - 1 - Math.floor(place / columns)) * columns + (place % columns),
  );
  return seat === 0 ? fromSeatZero : fromSeatZero.reverse();
}
