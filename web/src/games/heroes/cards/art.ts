import heroIcons from "card-icons:heroes:hero";
import ant from "icon:ant";
import bee from "icon:bee";
import armour from "icon:breastplate";
import weapon from "icon:broadsword";
import hero from "icon:crested-helmet";
import fox from "icon:fox-head";
import amulet from "icon:gem-pendant";
import spell from "icon:magic-swirl";
import mushroom from "icon:mushrooms-cluster";
import creature from "icon:paw-print";
import skeleton from "icon:skeleton";
import sprout from "icon:sprout";
import event from "icon:sunrise";
import wolf from "icon:wolf-head";
import type { Face } from "../../../api/client";
import { figure, type Random, skyline } from "../../../table/cards/art";
import { seeded } from "../../../table/seeded";

interface Land {
  /** The hue of the sky overhead, and at the horizon. */
  sky: [number, number];
  saturation: number;
  ridge(random: Random, level: number): string;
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

/** The home page draws only heroes, and the other cards' icons would be half of its script. */
const outlines = { ...heroIcons };

export async function loadAllIcons(): Promise<void> {
  Object.assign(outlines, (await import("card-icons:heroes")).default);
}

export const BY_TYPE: Record<string, string> = {
  hero,
  creature,
  spell,
  weapon,
  armour,
  amulet,
  event,
};
const TOKENS: Record<string, string> = {
  ant,
  bee,
  fox,
  mushroom,
  sapling: sprout,
  skeleton,
  sprout,
  wolf,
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

/** A card's icon on its own landscape. */
export function paint(face: Face): string {
  const rays = face.type !== "creature" || face.rarity === "ultra rare";
  const ivory = figure(outlineOf(face), ["#fffdf4", "#f7e6bb", "#d3a860"]);
  return landscape(face.name, face.elements[0], rays) + ivory;
}
