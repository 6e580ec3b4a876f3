import type { Face } from "../../api/client";

export type Random = () => number;

/** A skyline from left to right, made of one shape after another. */
export function skyline(
  random: Random,
  level: number,
  shape: (x: number, size: number) => [path: string, width: number],
) {
  let path = `M-20 ${level}`;
  for (let x = -20 - random() * 20; x < 220; ) {
    const [part, width] = shape(x, 0.5 + random());
    path += part;
    x += width;
  }
  return `${path}V200H-20Z`;
}

/** An icon to stand before a landscape, shaded through three colours from top to bottom. */
export function figure(outline: string, [top, middle, bottom]: [string, string, string]): string {
  return `<radialGradient id="shade"><stop offset=".35" stop-opacity=".5"/><stop offset="1" stop-opacity="0"/></radialGradient>
    <linearGradient id="figure" x2=".3" y2="1"><stop stop-color="${top}"/><stop offset=".55" stop-color="${middle}"/>
    <stop offset="1" stop-color="${bottom}"/></linearGradient>
    <circle cx="100" cy="100" r="84" fill="url(#shade)"/>
    <path transform="translate(42 42) scale(.2266)" d="${outline}" fill="url(#figure)"
    stroke="#160c07" stroke-width="26" stroke-linejoin="round" paint-order="stroke"/>`;
}

/** The address of an SVG 200 square. */
export function asImage(inside: string): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 200">${inside}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

const pictures = new WeakMap<Face, string>();

/** A card's picture, which is painted only once. */
export function CardArt({ face, paint }: { face: Face; paint(face: Face): string }) {
  if (!pictures.has(face)) pictures.set(face, asImage(paint(face)));
  return <img src={pictures.get(face)} alt="" draggable={false} />;
}
