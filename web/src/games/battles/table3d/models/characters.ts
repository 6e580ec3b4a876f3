import type { Paints } from "./arms";
import { BONE, belt, chest, cloak, eyes, HEAD, type Look, pauldrons, SKIN, skirt } from "./clothes";
import {
  BLACK,
  BRASS,
  ball,
  both,
  box,
  hoop,
  IRON,
  type Part,
  rod,
  STEEL,
  WOOD,
} from "./primitives";

// Mages share a robe and heroes a cloak. Each army's are known by their heads.

const SNOW = "#fbf8f0";
const EMBER = "#ff5a1e";

const face = (colour: string) => [ball(colour, HEAD, 4.4), ...eyes(BLACK)];
const skull = () => [
  ball(BONE, HEAD, 4.4),
  ball(BONE, [2.4, 0, 38.8], 2.4),
  ...both((s) => ball(BLACK, [4.1, s * 1.8, 42.6], 1.35)),
];
const horns = (colour: string, height: number) =>
  both((s) => [
    rod(colour, [0, s * 3, 45], [0, s * 8.5, 48], 2.2, 1.7),
    rod(colour, [0, s * 8.2, 47.4], [1, s * 6.5, height], 1.8, 0),
  ]);
const crown = (colour: string, height: number) => [
  hoop(colour, [0.6, 0, 45.2], 4, 1.1),
  ...[0, 1, 2, 3, 4, 5].map((n) => {
    const [x, y] = [Math.cos(n * 1.05), Math.sin(n * 1.05)];
    return rod(colour, [0.6 + x * 3.6, y * 3.6, 45], [0.6 + x * 5, y * 5, height], 1.4, 0);
  }),
];

type Heads = Record<string, (paints: Paints) => Part[]>;

const MAGES: Heads = {
  guard: ({ body, trim }) => [
    ...face(SKIN),
    rod(SNOW, [3.2, 0, 40], [6, 0, 27], 3.4, 0.4),
    rod(body, [0.4, 0, 44.6], [0.4, 0, 45.6], 8.6),
    rod(body, [0.4, 0, 45], [-2.5, 0, 62], 4.6, 0),
    hoop(trim, [0.3, 0, 46.4], 4.3, 0.9),
  ],
  sorcerer: ({ dark }) => [
    ball("#b9a6d6", HEAD, 4.4),
    ...eyes(EMBER, 1),
    rod(BLACK, [3.6, 0, 39.4], [5.4, 0, 32], 1.8, 0),
    ball(dark, [-3.6, 0, 43], 8, [0.2, 1.1, 1]),
    ball(BLACK, [0, 0, 44.4], 4.6, [1, 1, 0.8]),
    ...horns(BLACK, 59),
  ],
  legion: () => [...skull(), ball(BLACK, [-1.6, 0, 42.6], 5.2), ...crown("#8dff6a", 57)],
  guild: ({ trim }) => [
    ...face("#d9905c"),
    hoop(trim, [0.6, 0, 44.6], 4.1, 1),
    ...[-3, -2, -1, 0, 1, 2, 3].map((n) =>
      rod(n % 2 ? trim : SNOW, [-1, n, 45], [-3, n * 3.6, 57 - n * n * 0.8], 0.8, 1.9),
    ),
  ],
};

const HEROES: Heads = {
  guard: () => [
    ...face(SKIN),
    ball(BRASS, [-0.2, 0, 44.2], 4.9),
    ...both((s) =>
      [0, 1, 2].map((n) => rod(SNOW, [0, s * 4, 45], [-2 - n * 3, s * 8, 56 - n * 3], 1.8, 0.4)),
    ),
  ],
  sorcerer: () => [
    rod(IRON, [0.6, 0, 37.5], [0.6, 0, 47], 4.8),
    box(EMBER, [4.2, 0, 43], [2.8, 6, 1.3]),
    ...horns(BONE, 57),
  ],
  legion: () => [...skull(), ...crown(BRASS, 53)],
  guild: () => [
    ...face(SKIN),
    ball(WOOD, [4.6, 0, 40.3], 1, [0.8, 3.2, 0.8]),
    rod(SNOW, [0.4, 0, 44.6], [0.4, 0, 45.6], 9.6),
    rod(SNOW, [0.4, 0, 45], [0.4, 0, 51], 4.4, 3.6),
    hoop(BRASS, [0.4, 0, 46.4], 4.3, 0.8),
  ],
};

export const CHARACTERS: Record<string, (paints: Paints, army: string) => Look> = {
  mage: (paints, army) => ({
    arm: paints.body,
    hand: army === "legion" ? BONE : SKIN,
    girth: 2.4,
    clothes: [
      chest(paints.body, 0.92),
      rod(paints.body, [0, 0, 3], [0, 0, 28], 9, 4.4),
      hoop(paints.trim, [0, 0, 5], 8.6, 1),
      hoop(paints.trim, [0, 0, 25], 5, 0.9),
      rod(paints.dark, [0, 0, 32], [0, 0, 38.5], 7.8, 3.4),
      ...(MAGES[army]?.(paints) ?? face(SKIN)),
    ],
  }),
  hero: (paints, army) => ({
    arm: paints.body,
    leg: STEEL,
    hand: BRASS,
    girth: 2.6,
    build: [1.08, 1.08, 1.08],
    clothes: [
      chest(BRASS, 1.08),
      skirt(paints.body, 16),
      belt(paints.dark),
      cloak(paints.body, 6),
      ...pauldrons(BRASS, 4),
      ball(paints.body, [5, 0, 31.5], 2.2),
      ...(HEROES[army]?.(paints) ?? face(SKIN)),
    ],
  }),
};
