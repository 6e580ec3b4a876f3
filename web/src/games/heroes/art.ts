import outlines from "card-icons:heroes";
import bee from "icon:bee";
import armour from "icon:breastplate";
import weapon from "icon:broadsword";
import hero from "icon:crested-helmet";
import amulet from "icon:gem-pendant";
import spell from "icon:magic-swirl";
import creature from "icon:paw-print";
import sprout from "icon:sprout";
import event from "icon:sunrise";
import type { Face } from "../../app/api";
import { seeded } from "../../table/seeded";

type Random = () => number;

interface Land {
  /** The hue of the sky overhead, and at the horizon. */
  sky: [number, number];
  saturation: number;
  ridge(random: Random, level: number): string;
}

/** A skyline from left to right, made of one shape after another. */
function skyline(
  random: Random,
  level: number,
  shape: (x: number, size: number) => [string, number],
) {
  let path = `M-20 ${level}`;
  for (let x = -20 - random() * 20; x < 220; ) {
    const [part, width] = shape(x, 0.5 + random());
    path += part;
    x += width;
  }
  return `${path}V200H-20Z`;
}

const LANDS: Record<string, Land> = {
  steppes: {
    sky: [10, 42],
    saturation: 78,
    ridge: (random, y) =>
      skyline(random, y, (x, s) => [`Q${x + 50 * s} ${y - 20 * s} ${x + 100 * s} ${y}`, 100 * s]),
  },
  mountains: {
    sky: [222, 194],
    saturation: 58,
    ridge: (random, y) =>
      skyline(random, y, (x, s) => [
        `L${x + 12 * s} ${y - 22 * s}l${5 * s} ${3 * s}L${x + 26 * s} ${y - 42 * s}L${x + 52 * s} ${y}`,
        52 * s,
      ]),
  },
  forest: {
    sky: [152, 84],
    saturation: 52,
    ridge: (random, y) =>
      skyline(random, y, (x, s) => [
        `L${x} ${y}l${7 * s} ${-14 * s}h${-4 * s}l${6 * s} ${-12 * s}h${-3 * s}l${5 * s} ${-16 * s}` +
          `l${5 * s} ${16 * s}h${-3 * s}l${6 * s} ${12 * s}h${-4 * s}l${7 * s} ${14 * s}`,
        22 * s,
      ]),
  },
  swamps: {
    sky: [192, 158],
    saturation: 42,
    ridge: (random, y) =>
      skyline(random, y, (x, s) => [
        `L${x} ${y}q${2 * s} ${-18 * s} ${(s - 1) * 22} ${-30 * s * s}Q${x + 5} ${y - 16 * s} ${x + 4} ${y}`,
        5 + 9 * random(),
      ]),
  },
  darkness: {
    sky: [262, 328],
    saturation: 50,
    ridge: (random, y) =>
      skyline(random, y, (x, s) => [
        `L${x} ${y}v${-18 * s}l${6 * s} ${-22 * s * s}l${6 * s} ${22 * s * s}V${y - 6}h${12 * s}V${y}`,
        34 * s,
      ]),
  },
  neutral: {
    sky: [24, 40],
    saturation: 26,
    ridge: (random, y) =>
      skyline(random, y, (x, s) => [
        `L${x} ${y}v${-13 * s}l${13 * s} ${-12 * s}l${13 * s} ${12 * s}V${y}`,
        32 * s,
      ]),
  },
};

const BY_TYPE: Record<string, string> = { hero, creature, spell, weapon, armour, amulet, event };
const TOKENS: Record<string, string | undefined> = {
  ant: outlines.ant,
  bee,
  fox: outlines["fox-head"],
  mushroom: outlines["mushrooms-cluster"],
  sapling: sprout,
  skeleton: outlines.skeleton,
  sprout,
  wolf: outlines["wolf-head"],
};

function outlineOf(face: Face): string {
  const own = face.token ? TOKENS[face.name.toLowerCase()] : outlines[face.icon];
  return typeof own === "string" ? own : (BY_TYPE[face.type] ?? creature);
}

/** A sky, a sun and three ridges, all from a name, as the inside of an SVG 200 square. */
export function landscape(name: string, element: string | undefined, rays: boolean): string {
  const random = seeded(name);
  const land = LANDS[element ?? "neutral"] as Land;
  const shift = random() * 22 - 11;
  const colour = (hue: number, light: number) =>
    `hsl(${hue + shift} ${land.saturation}% ${light}%)`;
  const [top, horizon] = land.sky;
  const sun = `cx="${random() < 0.5 ? 24 + random() * 30 : 146 + random() * 30}" cy="${46 + random() * 34}"`;
  const stars = Array.from({ length: 16 }, () => {
    return `<circle cx="${random() * 200}" cy="${random() * 95}" r="${0.3 + random() * 0.7}"/>`;
  });
  const beams = Array.from({ length: rays ? 14 : 0 }, (_, beam) => {
    return `<path d="M100 100l160 -14v28z" transform="rotate(${(beam * 360) / 14 + shift} 100 100)"/>`;
  });
  const ridges = [38, 24, 11].map((light, row) => {
    return `<path d="${land.ridge(random, 138 + row * 22)}" fill="${colour((top + horizon) / 2, light)}"/>`;
  });
  return `<linearGradient id="sky" x2="0" y2="1"><stop stop-color="${colour(top, 17)}"/>
    <stop offset=".42" stop-color="${colour((top + horizon) / 2, 40)}"/>
    <stop offset=".72" stop-color="${colour(horizon, 68)}"/></linearGradient>
    <rect width="200" height="200" fill="url(#sky)"/>
    <g fill="#fff" opacity=".55">${stars.join("")}</g>
    <g fill="${colour(horizon, 90)}"><circle ${sun} r="24" opacity=".13"/>
    <circle ${sun} r="${9 + random() * 6}" opacity=".8"/><g opacity=".13">${beams.join("")}</g></g>
    ${ridges.join("")}`;
}

export function asImage(inside: string): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 200">${inside}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

const pictures = new WeakMap<Face, string>();

/** A card's icon on its own landscape. */
export function pictureOf(face: Face): string {
  let picture = pictures.get(face);
  if (!picture) {
    const rays = face.type !== "creature" || face.rarity === "ultra rare";
    picture = asImage(`${landscape(face.name, face.elements[0], rays)}
      <radialGradient id="shade"><stop offset=".35" stop-opacity=".5"/><stop offset="1" stop-opacity="0"/></radialGradient>
      <linearGradient id="ivory" x2=".3" y2="1"><stop stop-color="#fffdf4"/><stop offset=".55" stop-color="#f7e6bb"/>
      <stop offset="1" stop-color="#d3a860"/></linearGradient>
      <circle cx="100" cy="100" r="84" fill="url(#shade)"/>
      <path transform="translate(42 42) scale(.2266)" d="${outlineOf(face)}" fill="url(#ivory)"
      stroke="#160c07" stroke-width="26" stroke-linejoin="round" paint-order="stroke"/>`);
    pictures.set(face, picture);
  }
  return picture;
}
