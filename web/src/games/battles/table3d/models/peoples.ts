import type { Paints } from "./arms";
import { BONE, belt, chest, cloak, eyes, HEAD, type Look, pauldrons, SKIN, skirt } from "./clothes";
import { BLACK, ball, block, both, box, hoop, limb, rod, STEEL, WOOD } from "./primitives";

const GINGER = "#d2621c";
const LINCOLN = "#2f7d3b";
const SHROUD = "#cfe3e6";
const SCALES = "#2aa88a";

/** The peoples that only Armlists know. */
export const PEOPLES: Record<string, (paints: Paints) => Look> = {
  dwarf: ({ body, dark, trim }) => ({
    arm: body,
    leg: dark,
    hand: SKIN,
    girth: 2.7,
    build: [1.15, 1.15, 0.84],
    clothes: [
      ball(body, [0, 0, 28], 8, [0.85, 1, 1.15]),
      rod(body, [0, 0, 12], [0, 0, 26], 7.6, 6.4),
      hoop(trim, [0, 0, 21], 6.9, 1.2),
      ...pauldrons(STEEL, 3.6),
      ball(SKIN, HEAD, 4.8),
      ball("#e08a6a", [5.4, 0, 41.4], 1.5),
      ...eyes(BLACK),
      rod(GINGER, [3.4, 0, 40], [7.6, 0, 23], 4.8, 0.8),
      ball(STEEL, [0.4, 0, 45], 5, [1, 1, 0.95]),
      hoop(trim, [0.4, 0, 44.6], 4.9, 0.9),
      rod(trim, [0.4, 0, 49], [0.4, 0, 55], 1.4, 0),
    ],
  }),
  ranger: ({ body, trim }) => ({
    arm: body,
    leg: WOOD,
    hand: SKIN,
    girth: 1.9,
    clothes: [
      chest(body, 0.92),
      skirt(body, 17),
      belt(WOOD),
      cloak(body, 11),
      rod(LINCOLN, [0, 0, 32], [0, 0, 38.5], 7.8, 3.4),
      ball(SKIN, [1.2, 0, 42], 4.1),
      ...eyes(BLACK),
      ball(LINCOLN, [-1, 0, 43], 5.1),
      rod(LINCOLN, [-2, 0, 44.5], [-10, 0, 48], 4, 0),
      rod(trim, [1, 4, 45], [-2.5, 6.5, 55], 1.4, 0.3),
    ],
  }),
  wraith: ({ body, dark, trim }) => ({
    arm: SHROUD,
    hand: BONE,
    girth: 2,
    clothes: [
      rod(SHROUD, [-3, 0, 3], [0, 0, 22], 1.4, 5.2),
      ...[0, 1, 2, 3, 4, 5].map((n) => {
        const [x, y] = [Math.cos(n * 1.05), Math.sin(n * 1.05)];
        const colour = n % 2 ? SHROUD : body;
        return rod(colour, [x * 3, y * 3.4, 27], [x * 7 - 4, y * 8, 7 + (n % 3) * 3], 3.2, 0);
      }),
      chest(body, 0.9),
      hoop(trim, [0, 0, 25.5], 5.2, 0.8),
      rod(dark, [0, 0, 32], [0, 0, 38.5], 7.6, 3.4),
      ball(SHROUD, [-0.4, 0, 42.6], 5.2),
      rod(SHROUD, [-1, 0, 45], [-5, 0, 54], 4, 0),
      ball(BLACK, [2.4, 0, 42.2], 3.4, [0.8, 1, 1.15]),
      ...both((s) => ball("#8dff6a", [4.8, s * 1.4, 42.8], 0.9)),
    ],
  }),
  lizard: ({ body, trim }) => ({
    arm: SCALES,
    leg: SCALES,
    hand: SCALES,
    girth: 2.3,
    clothes: [
      chest(body),
      skirt(body, 18),
      belt(trim),
      ...limb(SCALES, [[0, 0, 36], HEAD], 3.2),
      ball(SCALES, [1.6, 0, 43], 4.2),
      block(SCALES, [7, 0, 42.8], [9, 4.8, 3], 1.3, [0, 6, 0]),
      block("#f0e08a", [6, 0, 39.9], [8, 4, 1.6], 0.7, [0, 18, 0]),
      ...both((s) => ball("#ffe81f", [3.6, s * 3.1, 45], 1.2)),
      ...[0, 1, 2].map((n) =>
        box(trim, [0.5 - n * 2.6, 0, 47.6 - n * n * 1.4], [4.6, 0.9, 4.6], [0, 45, 0]),
      ),
      rod(SCALES, [-2, 0, 21], [-10, 1, 10], 4, 2.6),
      ball(SCALES, [-10, 1, 10], 2.6),
      rod(SCALES, [-10, 1, 10], [-18, 6, 7], 2.6, 0.3),
    ],
  }),
};
