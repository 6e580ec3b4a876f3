import outlines from "card-icons:tragic";
import ant from "icon:ant";
import raider from "icon:bandit";
import militia from "icon:brodie-helmet";
import egg from "icon:dinosaur-egg";
import settler from "icon:farmer";
import roach from "icon:long-antennae-bug";
import mutant from "icon:ogre";
import mantis from "icon:praying-mantis";
import type { Face } from "../../../api/client";
import { figure, type Random, skyline } from "../../../table/cards/art";
import { seeded } from "../../../table/seeded";
import { type Scenery, typeOf } from "./symbols";

/** One thing on a skyline, from its left foot, and how much of the line it takes. */
type Shape = (x: number, y: number, size: number) => [path: string, width: number];

const SHAPES = {
  mesas: (x, y, s) => [
    `L${x} ${y}l${9 * s} ${-8 * s}l${3 * s} ${-20 * s}h${22 * s}l${2 * s} ${18 * s}l${14 * s} ${10 * s}`,
    70 * s,
  ],
  ruins: (x, y, s) => [
    `L${x} ${y}v${-34 * s * s}l${5 * s} ${3 * s}v${-7 * s}l${4 * s} ${9 * s}h${3 * s}v${8 * s}h${5 * s}V${y}`,
    23 * s,
  ],
  snags: (x, y, s) => [
    `L${x} ${y}l1 ${-16 * s}l${-8 * s} ${-11 * s}l${9 * s} ${7 * s}l1 ${-19 * s}l2 ${14 * s}` +
      `l${9 * s} ${-8 * s}l${-9 * s} ${13 * s}L${x + 7} ${y}`,
    34 * s,
  ],
  pylons: (x, y, s) => [
    `L${x} ${y}l${6 * s} ${-28 * s}h${-8 * s}l${8 * s} ${-3 * s}v${-5 * s}h${-5 * s}l${6 * s} ${-3 * s}` +
      `l${s} ${-8 * s}l${s} ${8 * s}l${6 * s} ${3 * s}h${-5 * s}v${5 * s}l${8 * s} ${3 * s}h${-8 * s}` +
      `l${6 * s} ${28 * s}h${-3 * s}l${-5 * s} ${-18 * s}l${-5 * s} ${18 * s}`,
    52 * s,
  ],
  scrap: (x, y, s) => [
    `L${x} ${y}l${7 * s} ${-9 * s}l${5 * s} ${2 * s}l${-2 * s} ${-17 * s}l${6 * s} ${13 * s}` +
      `l${9 * s} ${-5 * s}l${3 * s} ${8 * s}h${7 * s}l${4 * s} ${8 * s}`,
    40 * s,
  ],
  works: (x, y, s) => [
    `L${x} ${y}v${-12 * s}q${9 * s} ${-9 * s} ${18 * s} 0v${4 * s}h${4 * s}l${s} ${-34 * s}h${4 * s}` +
      `l${s} ${34 * s}h${6 * s}V${y}`,
    46 * s,
  ],
  dishes: (x, y, s) => [
    `L${x + 8 * s} ${y}l${3 * s} ${-14 * s}q${-13 * s} ${-3 * s} ${-10 * s} ${-19 * s}l${10 * s} ${7 * s}` +
      `l${6 * s} ${-7 * s}l${-4 * s} ${8 * s}l${10 * s} ${7 * s}q${-4 * s} ${4 * s} ${-9 * s} ${4 * s}l${4 * s} ${14 * s}`,
    56 * s,
  ],
  banners: (x, y, s) => [
    `L${x} ${y}v${-38 * s}l${17 * s} ${3 * s}l${-5 * s} ${4 * s}l${5 * s} ${5 * s}l${-15 * s} ${s}V${y - 7}` +
      `l${5 * s} -5l${5 * s} 5l${5 * s} -5l${5 * s} 5V${y}`,
    36 * s,
  ],
} satisfies Record<Scenery, Shape>;

function scratches(random: Random): string {
  const lines = Array.from({ length: 9 }, () => {
    return `M${random() * 200} ${random() * 200}l${random() * 30 - 15} ${random() * 16 - 8}`;
  });
  const dust = Array.from({ length: 50 }, () => `M${random() * 200} ${random() * 200}h.8`);
  return `<path d="${lines.join("")}${dust.join("")}" stroke="#fff3d0" stroke-width=".6" opacity=".3"/>`;
}

/** A poisoned sky, a low sun and three rows of wreckage, as the inside of an SVG 200 square. */
export function wasteland(name: string, type: string, rays: boolean): string {
  const random = seeded(name);
  const { sky, saturation, scenery } = typeOf({ type });
  const shift = random() * 16 - 8;
  const colour = (hue: number, light: number) => `hsl(${hue + shift} ${saturation}% ${light}%)`;
  const [top, horizon] = sky;
  const x = random() < 0.5 ? 22 + random() * 26 : 152 + random() * 26;
  const y = 74 + random() * 30;
  const smog = Array.from({ length: 6 }, () => {
    return `M${random() * 220 - 40} ${34 + random() * 76}h${36 + random() * 60}`;
  });
  const beams = Array.from({ length: rays ? 12 : 0 }, (_, beam) => {
    return `<path d="M100 100l160 -20v40z" transform="rotate(${beam * 30 + shift} 100 100)"/>`;
  });
  const rows = [36, 20, 8].map((light, row) => {
    const level = 130 + row * 22;
    const shape = SHAPES[row === 0 && random() < 0.4 ? "mesas" : scenery];
    const line = skyline(random, level, (left, size) => shape(left, level, size));
    return `<path d="${line}" fill="${colour((top + horizon) / 2, light)}"/>`;
  });
  return `<linearGradient id="sky" x2="0" y2="1"><stop stop-color="${colour(top, 11)}"/>
    <stop offset=".36" stop-color="${colour((top + horizon) / 2, 33)}"/>
    <stop offset=".66" stop-color="${colour(horizon, 62)}"/></linearGradient>
    <rect width="200" height="200" fill="url(#sky)"/>
    <g fill="${colour(horizon, 88)}"><circle cx="${x}" cy="${y}" r="32" opacity=".14"/>
    <circle cx="${x}" cy="${y}" r="${14 + random() * 7}" opacity=".85"/>
    <g opacity=".14">${beams.join("")}</g></g>
    <path d="${smog.join("")}" stroke="${colour(top, 18)}" stroke-width="3" stroke-linecap="round" opacity=".3"/>
    ${rows.join("")}${scratches(random)}`;
}

const TOKENS: Record<string, string> = {
  Hatchling: egg,
  Mantis: mantis,
  Militia: militia,
  Radroach: roach,
  Raider: raider,
  "Roach Nymph": roach,
  Settler: settler,
  "Soldier Ant": ant,
  "Super Mutant": mutant,
};

/** A card's icon, in bone-white paint, on its own stretch of wasteland. */
export function paint(face: Face): string {
  const own = face.token ? TOKENS[face.name] : outlines[face.icon];
  const outline = typeof own === "string" ? own : typeOf(face).emblem;
  const rays = face.type === "character" || face.legendary;
  const bone = figure(outline, ["#fffbea", "#ece0b8", "#bfa56c"]);
  const framed = `<g transform="translate(13 13) scale(.87)">${bone}</g>`;
  return wasteland(face.name, face.type, rays) + framed;
}
