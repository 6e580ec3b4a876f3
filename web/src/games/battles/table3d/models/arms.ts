import type { Spot } from "../../view";
import {
  BRASS,
  ball,
  block,
  box,
  hoop,
  IRON,
  limb,
  type Part,
  rod,
  STEEL,
  WOOD,
} from "./primitives";

export interface Paints {
  body: string;
  dark: string;
  trim: string;
}

/** A weapon, and where the hands are that hold it. */
export interface Arms {
  right: Spot;
  left: Spot;
  parts: Part[];
}

const GUARD: Spot = [7, 7, 27];

function roundShield({ body, trim }: Paints): Part[] {
  return [
    rod(trim, [8, 7.6, 27], [9.2, 8.2, 27], 6.4),
    rod(body, [9, 8.1, 27], [9.9, 8.55, 27], 4.8, 4.2),
    ball(STEEL, [9.8, 8.5, 27], 1.8),
  ];
}

export const ARMS: Record<string, (paints: Paints) => Arms> = {
  sword: (paints) => ({
    right: [5, -11, 38],
    left: GUARD,
    parts: [
      box(STEEL, [7.4, -11.5, 48], [3, 1, 17], [3, 14, 0]),
      rod(STEEL, [9.4, -12, 56], [10.3, -12.1, 59.6], 1.4, 0),
      box(BRASS, [5.5, -11, 40.2], [7.5, 1.8, 1.4], [0, 14, 0]),
      ball(BRASS, [4.3, -11, 35.2], 1.2),
      ...roundShield(paints),
    ],
  }),
  spear: ({ body, trim }) => ({
    right: [6, -8.5, 28],
    left: GUARD,
    parts: [
      rod(WOOD, [2, -8.5, 3], [10.4, -8.5, 56], 0.9),
      rod(STEEL, [10.3, -8.5, 55.5], [11.8, -8.5, 65], 2.1, 0),
      ball(trim, [10.1, -8.5, 54], 1.8),
      block(trim, [8.8, 7.5, 24], [1.6, 10, 19], 0.8, [0, 0, 28]),
      block(body, [9.5, 7.9, 24], [1.4, 3.4, 17], 0.6, [0, 0, 28]),
    ],
  }),
  axe: (paints) => ({
    right: [4, -11, 36],
    left: GUARD,
    parts: [
      rod(WOOD, [5, -10.5, 29], [1.5, -12.5, 55], 1),
      ball(STEEL, [6.4, -12, 51], 5, [0.8, 0.16, 1.15]),
      ball(STEEL, [-1.6, -12, 50], 3.2, [0.8, 0.2, 1.1]),
      ball(IRON, [2.1, -12.1, 50.4], 1.9),
      ...roundShield(paints),
    ],
  }),
  club: () => ({
    right: [3, -11, 39],
    left: [5, 10, 26],
    parts: [
      rod(WOOD, [4, -10.6, 36], [-2, -12.5, 53], 1.1, 3.2),
      ball(WOOD, [-2, -12.5, 53], 3.4),
      ...[0, 1, 2, 3, 4].map((n) => {
        const tip: Spot = [-2 + 6 * Math.cos(n * 1.26), -12.5 + 6 * Math.sin(n * 1.26), 53 + n / 2];
        return rod(STEEL, [-1.6, -12.4, 52], tip, 1.7, 0);
      }),
    ],
  }),
  bow: ({ trim }) => {
    const stave = [-3, -2, -1, 0, 1, 2, 3].map((n): Spot => [14 - 0.7 * n * n, 3, 34 + 5.2 * n]);
    const nock: Spot = [2, -2, 35];
    return {
      right: nock,
      left: [13.5, 3, 34],
      parts: [
        ...limb(WOOD, stave, 1),
        ...[18.4, 49.6].map((z) => rod("#f4efe2", [7.7, 3, z], nock, 0.3)),
        rod("#f4efe2", nock, [19, 4, 35], 0.5),
        rod(STEEL, [18, 4, 35], [22, 4.3, 35], 1.2, 0),
        rod(WOOD, [-5.5, 2, 24], [-5.5, -4, 39], 2),
        rod(trim, [-5.5, -4, 39], [-5.5, -6, 44], 1.2, 2.3),
      ],
    };
  },
  musket: () => ({
    right: [6, -4.5, 33],
    left: [12, -2, 34],
    parts: [
      block(WOOD, [5, -4, 34], [13, 2.2, 3.4], 0.9, [0, -6, 6]),
      rod(IRON, [6, -3.8, 35.6], [21, -2.2, 37], 1.1),
      rod(BRASS, [20, -2.3, 36.9], [24, -1.9, 37.3], 1.1, 2.2),
    ],
  }),
  staff: ({ trim }) => ({
    right: [7, -9, 31],
    left: [9, 9, 37],
    parts: [
      rod(WOOD, [6, -9, 3], [8, -9, 56], 1),
      hoop(BRASS, [8.2, -9, 60], 4.4, 0.8, [0, 90, 0]),
      ball(trim, [8.2, -9, 60], 3.1),
    ],
  }),
  banner: ({ body, trim }) => ({
    right: [6, -8.5, 29],
    left: [2, 9, 24],
    parts: [
      rod(WOOD, [6, -8.5, 3], [6, -8.5, 70], 0.9),
      ball(BRASS, [6, -8.5, 71], 1.9),
      ...[0, 1, 2, 3].flatMap((fold) => {
        const at: Spot = [3 - fold * 5, -8.5, 61.5];
        const turn: Spot = [0, 0, fold % 2 ? 20 : -20];
        return [box(body, at, [5.5, 0.7, 14 - fold], turn), box(trim, at, [5.5, 1, 4], turn)];
      }),
    ],
  }),
};
