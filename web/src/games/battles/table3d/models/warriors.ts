import { between, plus } from "../../geometry";
import type { Piece, Spot } from "../../view";
import { ARMS, type Paints } from "./arms";
import { CHARACTERS } from "./characters";
import { BONE, belt, chest, eyes, HEAD, type Look, pauldrons, SKIN, skirt } from "./clothes";
import { PEOPLES } from "./peoples";
import {
  BLACK,
  BRASS,
  ball,
  block,
  both,
  box,
  hoop,
  limb,
  type Part,
  placed,
  rod,
  STEEL,
  WOOD,
} from "./primitives";

const LINEN = "#e6d9b4";
const GREEN = "#7cc233";

const FOLK: Record<string, (paints: Paints) => Look> = {
  knight: ({ body, dark, trim }) => ({
    arm: body,
    leg: dark,
    hand: STEEL,
    girth: 2.2,
    clothes: [
      chest(body),
      skirt(body, 16),
      belt(trim),
      ...pauldrons(STEEL, 3.3),
      rod(STEEL, [0.6, 0, 37.5], [0.6, 0, 44], 4.5),
      ball(STEEL, [0.6, 0, 44], 4.5, [1, 1, 0.8]),
      box(BLACK, [3.9, 0, 42.8], [2.6, 5.6, 1.1]),
      box(BLACK, [4.7, 0, 40.6], [1, 0.9, 4]),
      ...[0, 1, 2].map((n) => ball(trim, [0.6 - n * 2.8, 0, 49 - n * n * 0.9], 2.6, [1.1, 0.6, 1])),
    ],
  }),
  musketeer: ({ body, dark, trim }) => ({
    arm: body,
    leg: "#f4efe2",
    hand: SKIN,
    girth: 2.1,
    clothes: [
      chest(body),
      skirt(body, 17),
      belt(BLACK),
      box(trim, [0, 0, 31], [10.6, 2.2, 14], [38, 0, 0]),
      ball(SKIN, HEAD, 4.5),
      ...eyes(BLACK),
      ball(WOOD, [4.6, 0, 40.3], 1, [0.8, 3, 0.8]),
      placed(rod(dark, [0, 0, 0], [0, 0, 1], 8.4), [0.4, 0, 44.6], [10, -6, 0]),
      rod(dark, [0.3, 0, 45], [0, -0.6, 49.6], 4.3, 3.5),
      placed(ball(trim, [0, 0, 0], 5, [1.1, 0.3, 0.42]), [-3, 4.2, 49.4], [0, 24, 10]),
    ],
  }),
  barbarian: ({ body, trim }) => ({
    arm: "#d9905c",
    leg: body,
    hand: "#d9905c",
    girth: 2.6,
    clothes: [
      chest("#d9905c", 1.08),
      skirt(body, 16),
      belt(trim),
      box(body, [0, 0, 31], [11.6, 4, 14], [-38, 0, 0]),
      ...pauldrons(body, 3.4),
      ball("#d9905c", HEAD, 4.5),
      ...eyes(BLACK),
      ball("#8d3c14", [3, 0, 38.6], 3.2, [0.9, 1, 1.2]),
      ball(body, [0.2, 0, 44.4], 4.7, [1, 1, 0.75]),
      ...both((s) => [
        rod(BONE, [0, s * 3.5, 45], [0, s * 7.4, 46.6], 1.6, 1.3),
        rod(BONE, [0, s * 7, 46], [1, s * 8, 52], 1.4, 0),
      ]),
    ],
  }),
  mummy: ({ body, trim }) => ({
    arm: LINEN,
    leg: LINEN,
    hand: LINEN,
    girth: 2.1,
    clothes: [
      chest(LINEN, 0.92),
      ...[27.5, 30, 32.5].map((z, n) =>
        hoop("#b9a878", [0, 0, z], 4.9, 0.8, [n % 2 ? 12 : -12, 0, 0]),
      ),
      skirt(body, 14),
      belt(trim),
      rod(body, [0, 0, 32.6], [0, 0, 38], 7.6, 3.5),
      ball(LINEN, [1.2, 0, 42], 4.1),
      ...eyes("#18e0d0", 1),
      ...[0, 1, 2, 3, 4].map((n) =>
        block(n % 2 ? trim : body, [-1.2, 0, 38.6 + n * 2.2], [6.4, 15.5 - n * 1.7, 2.3], 0.9),
      ),
      rod(trim, [3.6, 0, 45], [4.8, 0, 49.6], 1.3, 0.6),
    ],
  }),
  skeleton: ({ body, dark }) => ({
    arm: BONE,
    leg: BONE,
    hand: BONE,
    girth: 1.25,
    clothes: [
      rod(BONE, [-1, 0, 22], [-1, 0, 39], 1.2),
      ...[28, 30.8, 33.6].map((z, n) => hoop(BONE, [0.6, 0, z], 3.2 + n * 0.5, 0.9)),
      rod(body, [0, 0, 17], [0, 0, 24.6], 5.6, 3.8),
      ball(body, [-4.4, 0, 25], 12, [0.2, 0.62, 1.05]),
      ...pauldrons(body, 2.8),
      ball(BONE, [0.8, 0, 42.6], 4.4),
      block(BONE, [2.2, 0, 38.6], [4.4, 4.6, 2.8], 0.8),
      ...both((s) => ball(BLACK, [4.1, s * 1.8, 42.6], 1.35)),
      ball(dark, [-0.6, 0, 44.4], 4.7, [1, 1.02, 0.85]),
    ],
  }),
  goblin: ({ body, dark, trim }) => ({
    arm: GREEN,
    leg: dark,
    hand: GREEN,
    girth: 1.8,
    clothes: [
      ball(body, [0.6, 0, 27.5], 7, [0.95, 0.98, 1.25]),
      skirt(body, 17),
      hoop(trim, [0.6, 0, 24.5], 6.4, 0.9),
      ball(GREEN, [2, 0, 40], 5, [1, 1.1, 0.9]),
      rod(GREEN, [6, 0, 40], [11, 0, 38.4], 1.7, 0.3),
      ...both((s) => [
        rod(GREEN, [1, s * 4, 40.4], [-1, s * 12.5, 44], 2.2, 0),
        ball("#ffe81f", [6, s * 2.3, 41.4], 1.2),
      ]),
      rod(body, [1.4, 0, 42.6], [-3, 0, 52], 4.9, 0.4),
    ],
  }),
  marine: ({ body, dark, trim }) => ({
    arm: body,
    leg: body,
    hand: dark,
    girth: 2.9,
    clothes: [
      chest(body, 1.12),
      rod(dark, [0, 0, 20], [0, 0, 26], 5.6, 5),
      box(trim, [5.2, 0, 31.5], [1.4, 5, 3.4]),
      ...pauldrons(trim, 4.2),
      block(dark, [-6.4, 0, 32], [5, 10, 12], 1.4),
      rod(STEEL, [-6.5, 3.5, 37], [-7, 4, 51], 0.5),
      ball(body, [0.4, 0, 42.6], 5.4),
      ball(BRASS, [2.6, 0, 42.8], 4, [0.95, 1.05, 0.7]),
    ],
  }),
};

const LOOKS: typeof CHARACTERS = { ...FOLK, ...PEOPLES, ...CHARACTERS };

/** A commander's pennant, which he wears on his back. */
const pennant = ({ trim }: Paints) => [
  rod(WOOD, [-5.6, 0, 26], [-7.6, 0, 62], 0.6),
  box(trim, [-11.4, 0, 58], [8, 0.7, 6.5]),
];

/** On his belly and propped on his elbows, with his waist over his base. */
const laidDown = (part: Part) => placed(part, [-22, 0, 4], [0, 78, 0]);

export function warrior(piece: Piece, paints: Paints): Part[] {
  const figure = (LOOKS[piece.look] ?? LOOKS.knight)?.(paints, piece.army);
  const held = (ARMS[piece.arms] ?? ARMS.sword)?.(paints);
  if (!figure || !held) return [];
  const { arm, leg, hand, girth, clothes, build = [1, 1, 1] } = figure;
  const limbs = both((s) => {
    const shoulder: Spot = [0, s * 6.4, 34.4];
    const grip = s > 0 ? held.left : held.right;
    const elbow = plus(between(shoulder, grip, 0.5), [-1.4, s * 2.4, -2.8]);
    const foot: Spot = [s * 3.4, s * 4, 5];
    const arms = [
      ...limb(arm, [shoulder, elbow, grip], girth * 0.88),
      ball(hand, grip, Math.max(girth, 1.9)),
    ];
    if (!leg) return arms;
    return [
      ...limb(leg, [[0, s * 2.8, 22], [s * 2.4 + 1.2, s * 3.6, 13], foot], girth * 1.12),
      ball(paints.dark, plus(foot, [1.2, 0, -0.6]), 2.6, [1.55, 1, 0.85]),
      ...arms,
    ];
  });
  const badge = piece.rank === "commander" ? pennant(paints) : [];
  const body = [...limbs, ...clothes, ...held.parts, ...badge].map((part) => part.scale(...build));
  return [
    rod(paints.trim, [0, 0, 0], [0, 0, 1.4], piece.radius),
    rod(paints.body, [0, 0, 1.4], [0, 0, 3], piece.radius - 0.3, piece.radius - 1.4),
    ...(piece.prone ? body.map(laidDown) : body),
  ];
}
