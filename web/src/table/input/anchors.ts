/** Things on the table carry `data-anchor`, so that arrows and effects can find them. */
export type Anchor = `piece:${number}` | `hand:${number}` | `pile:${number}`;

export function pieceAnchor(id: unknown): Anchor {
  return `piece:${Number(id)}`;
}

export interface Point {
  x: number;
  y: number;
}

export function elementAt(anchor: Anchor): HTMLElement | null {
  return document.querySelector(`[data-anchor="${anchor}"]`);
}

export interface Spot extends Point {
  radius: number;
}

export function centreOf(anchor: Anchor): Spot | null {
  const box = elementAt(anchor)?.getBoundingClientRect();
  if (!box) return null;
  const radius = Math.min(box.width, box.height) / 2;
  return { x: box.x + box.width / 2, y: box.y + box.height / 2, radius };
}

export function pieceUnder({ x, y }: Point): number | null {
  const element = document.elementFromPoint(x, y)?.closest<HTMLElement>("[data-anchor^='piece:']");
  return element ? Number(element.dataset.anchor?.split(":")[1]) : null;
}
