import { SHELL } from "../../art/palette";
import type { Piece, Spot } from "../../view";
import type { Paints } from "./arms";
import {
  BLACK,
  BRASS,
  ball,
  block,
  both,
  box,
  hoop,
  IRON,
  limb,
  type Part,
  rod,
  STEEL,
  WOOD,
} from "./primitives";

const GLASS = "#9fe8ff";

function wheel([x, y]: [number, number], radius: number, hub: string): Part[] {
  const at: Spot = [x, y, radius];
  return [
    hoop(WOOD, at, radius - 1.3, 1.4, [90, 0, 0]),
    ...[0, 60, 120].map((turn) => box(WOOD, at, [2 * radius - 2, 1.2, 1.4], [0, turn, 0])),
    rod(hub, [x, y - 1.8, radius], [x, y + 1.8, radius], 2.2),
  ];
}

function carriage({ body, dark }: Paints): Part[] {
  return [
    ...both((s) => [
      ...wheel([3, s * 12], 11, body),
      block(body, [1, s * 6.4, 17], [17, 3, 15], 1.2),
      block(body, [-11, s * 4.4, 8], [22, 3, 6], 1.2, [0, -32, s * 8]),
    ]),
    rod(dark, [3, -12, 11], [3, 12, 11], 1.6),
    block(dark, [-18, 0, 2.4], [5, 11, 4], 1),
  ];
}

function barrel(colour: string, from: Spot, length: number, bore: number): Part[] {
  const at = (x: number): Spot => [from[0] + x, from[1], from[2]];
  return [
    ball(colour, from, bore * 1.25),
    rod(colour, from, at(length), bore * 1.25, bore * 0.9),
    rod(BRASS, at(length - 2.5), at(length), bore * 1.1, bore * 1.2),
    rod(BLACK, at(length - 1), at(length + 0.1), bore * 0.72),
  ];
}

function bow(paints: Paints, [x, y, z]: Spot, span: number): Part[] {
  const stave = [-3, -2, -1, 0, 1, 2, 3].map((n): Spot => [x - 0.9 * n * n, (span * n) / 3, z]);
  return [
    ...limb(paints.dark, stave, 1.6),
    ...both((s) => rod("#f4efe2", [x - 8.1, s * span, z], [x - 22, y, z + 1], 0.45)),
    rod(SHELL, [x - 22, y, z + 1.4], [x + 5, y, z + 1.4], 0.9),
    rod(STEEL, [x + 4, y, z + 1.4], [x + 10, y, z + 1.4], 2, 0),
  ];
}

const ENGINES: Record<string, (paints: Paints, piece: Piece) => Part[]> = {
  cannon: (paints) => [
    ...carriage(paints),
    ...barrel(IRON, [-9, 0, 25], 31, 4.6),
    ...[-5, 6].map((x) => hoop(BRASS, [x, 0, 25], 5.4 - x / 20, 0.8, [0, 90, 0])),
    ball(BRASS, [-16, 0, 25], 2.2),
  ],
  multibarrel: (paints) => [
    ...carriage(paints),
    block(paints.dark, [-3, 0, 25], [9, 21, 9], 2),
    ...[-6.6, 0, 6.6].flatMap((y) => barrel(STEEL, [-4, y, 25], 24, 2.7)),
    ...limb(
      BRASS,
      [
        [-7, 0, 25],
        [-12, 0, 25],
        [-12, 0, 30],
        [-15, 0, 30],
      ],
      0.9,
    ),
  ],
  catapult: ({ body, dark }) => [
    ...both((s) => [
      ...wheel([10, s * 12.5], 6, body),
      ...wheel([-10, s * 12.5], 6, body),
      block(body, [0, s * 8.5, 7], [33, 3.6, 4.6], 1),
      block(body, [5, s * 8.5, 18], [3.6, 3.6, 22], 1),
      box(dark, [10, s * 8.5, 16], [2.4, 2.4, 20], [0, -30, 0]),
    ]),
    rod(dark, [5, -11, 27], [5, 11, 27], 2.4),
    rod("#e2cf9c", [1, -8, 8], [1, 8, 8], 3.2),
    rod(WOOD, [2, 0, 8], [-14, 0, 25], 1.9),
    rod(WOOD, [-14.5, 0, 24], [-13.2, 0, 28], 3, 5.6),
    ball(SHELL, [-13, 0, 29], 4),
  ],
  crossbow: (paints) => [
    ...[60, 180, 300].map((turn) => {
      const [x, y] = [Math.cos((turn * Math.PI) / 180), Math.sin((turn * Math.PI) / 180)];
      return rod(paints.body, [15 * x, 15 * y, 0], [0, 0, 18], 2.2);
    }),
    rod(paints.body, [0, 0, 13], [0, 0, 22], 4.4),
    block(paints.body, [-1, 0, 23], [34, 5.4, 4], 1.2),
    ...bow(paints, [12, 0, 25], 19),
    ...both((s) => hoop(BRASS, [-14, s * 4, 23], 3, 0.8, [90, 0, 0])),
  ],
  walks: ({ body, dark }) => [
    ...both((s) => [
      block(dark, [2 + s * 3, s * 11, 2.5], [19, 9, 5], 1.8),
      ...limb(
        IRON,
        [
          [s * 3, s * 11, 5],
          [-7 + s * 3, s * 11, 22],
          [1, s * 9, 38],
        ],
        3,
      ),
      ball(body, [-7 + s * 3, s * 11, 22], 4.8),
      ball(dark, [0, s * 14, 53], 6),
      rod(STEEL, [-10, s * 5, 56], [-12, s * 5, 70], 2.2),
    ]),
    rod(IRON, [0, 0, 35], [0, 0, 44], 9, 7),
    block(body, [0, 0, 53], [24, 23, 22], 6),
    ball(GLASS, [8, 0, 57], 7, [0.9, 1.15, 0.7]),
    ...barrel(IRON, [-5, 0, 66], 25, 3.2),
    ...limb(
      IRON,
      [
        [0, 16, 52],
        [4, 18, 42],
        [13, 16, 42],
      ],
      2.4,
    ),
    ...limb(
      IRON,
      [
        [0, -16, 52],
        [4, -18, 42],
        [13, -16, 42],
      ],
      2.4,
    ),
  ],
  rolls: ({ body, dark }) => [
    ...both((s) => [
      block(BLACK, [0, s * 17, 7], [42, 9, 14], 6),
      ...[-13, 0, 13].map((x) => rod(STEEL, [x, s * 17, 7], [x, s * 22.2, 7], 4.4)),
      ...barrel(IRON, [2, s * 3.6, 39], 21, 2.4),
    ]),
    ball(body, [0, 0, 18], 24, [1, 0.88, 0.66]),
    rod(dark, [0, 0, 13], [0, 0, 17], 24, 23.4),
    ...[0, 1, 2, 3, 4, 5, 6, 7].map((n) =>
      ball(BRASS, [19 * Math.cos(n * 0.785), 16.8 * Math.sin(n * 0.785), 27.4], 1.5),
    ),
    block(dark, [0, 0, 38], [18, 17, 13], 4.5),
  ],
  flies: (paints, { radius }) => [
    rod(paints.body, [0, 0, 0], [0, 0, 2.5], radius - 2, radius - 4),
    rod(GLASS, [0, 0, 2], [0, 0, 36], 1.4),
    ball(paints.body, [2, 0, 41], 9, [1.6, 0.9, 0.9]),
    rod(paints.body, [-8, 0, 42], [-28, 0, 47], 4.2, 1.4),
    ...both((s) => [
      ball(GLASS, [12, s * 3.6, 44], 4.2),
      ball("#e4f7ff", [5, s * 17, 48], 14, [0.3, 1, 0.05]),
      ball("#e4f7ff", [-5, s * 15, 47], 12, [0.3, 1, 0.05]),
    ]),
    ...bow(paints, [14, 0, 50], 10),
  ],
};

export function engine(piece: Piece, paints: Paints): Part[] {
  return (ENGINES[piece.look] ?? ENGINES.cannon)?.(paints, piece) ?? [];
}
