import { BufferAttribute, BufferGeometry, IcosahedronGeometry } from "three";
import { seeded } from "../../../../table/seeded";
import { legsOf, mix } from "../../geometry";
import { type Solid, type Spot, toRect } from "../../view";
import {
  BLACK,
  ball,
  block,
  both,
  box,
  limb,
  type Part,
  painted,
  placed,
  rod,
  WOOD,
} from "./primitives";

const SCALES = "#d8301f";
const BELLY = "#ffc94a";
const HORN = "#fff3d6";
const ROCKS = ["#7d7a86", "#6b6875", "#908c98"];
const LEAVES = ["#1f7a3a", "#2c9446", "#17652f", "#48a83c"];

function rock(colour: string, at: Spot, size: Spot, turn: number): Part {
  const shape = new IcosahedronGeometry(1, 0).rotateX(turn).rotateZ(turn * 3);
  shape.scale(...size).translate(...at);
  shape.computeVertexNormals();
  return painted(shape, colour);
}

export function mountain({ rect, top }: Solid): Part[] {
  const { x, y, width, depth } = toRect(rect);
  const random = seeded("mountain");
  const tiers = [0, 1, 2, 3].flatMap((tier) => {
    const spread = 0.36 - tier * 0.085;
    return Array.from({ length: 9 - tier }, (_, n) => {
      const angle = (n / (9 - tier)) * 2 * Math.PI + tier;
      const at: Spot = [
        x + Math.cos(angle) * width * spread,
        y + Math.sin(angle) * depth * spread,
        top * (0.2 + tier * 0.2),
      ];
      const size = mix(34, 42, random());
      return rock(ROCKS[n % 3] ?? "", at, [size, size, top * 0.25], random() * 6);
    });
  });
  return [
    block("#5d5a66", [x, y, 9], [width, depth, 18], 7),
    rod("#6b6875", [x, y, 10], [x, y, top], width * 0.4, 30),
    ...tiers,
  ];
}

/** It looks south from the peak. */
export function dragonOn({ rect, top }: Solid): Part[] {
  const { x, y } = toRect(rect);
  return dragon().map((part) => placed(part.scale(1.25, 1.25, 1.25), [x, y, top - 4], [0, 0, -90]));
}

export function flag(colour: string, [x, y]: Spot, facing: number): Part[] {
  const folds = [0, 1, 2, 3, 4].map((n) =>
    box(colour, [8 + n * 13, 0, 128], [14, 1.5, 40 - n * 7], [0, 0, n % 2 ? 18 : -18]),
  );
  return [rod(HORN, [0, 0, 0], [0, 0, 150], 2), ball(BELLY, [0, 0, 153], 5), ...folds].map((part) =>
    placed(part, [x, y, 0], [0, 0, facing]),
  );
}

function membrane(colour: string, root: Spot, edge: Spot[]): Part {
  const faces = legsOf(edge).flatMap(([one, other]) => [root, one, other, root, other, one]);
  const shape = new BufferGeometry();
  shape.setAttribute("position", new BufferAttribute(new Float32Array(faces.flat()), 3));
  shape.computeVertexNormals();
  return painted(shape, colour);
}

/** Rods that taper from one thickness to another. */
function coil(spots: Spot[], from: number, to: number): Part[] {
  return legsOf(spots).flatMap(([one, other], n, all) => {
    const [thick, thin] = [mix(from, to, n / all.length), mix(from, to, (n + 1) / all.length)];
    const spine: Spot = [one[0] - 3, one[1], one[2] + thick + 7];
    return [
      rod(SCALES, one, other, thick, thin),
      ball(SCALES, other, thin),
      rod(BELLY, one, spine, 4, 0),
    ];
  });
}

function dragon(): Part[] {
  return [
    ball(SCALES, [0, 0, 26], 20, [1.35, 0.95, 1]),
    ball(BELLY, [9, 0, 24], 16, [1.25, 0.9, 1]),
    ...coil(
      [
        [14, 0, 34],
        [28, 0, 54],
        [38, 0, 68],
        [52, 0, 72],
      ],
      12,
      8,
    ),
    ...coil(
      [
        [-14, 0, 28],
        [-38, 10, 16],
        [-44, 36, 4],
        [-24, 56, -6],
        [6, 60, -12],
      ],
      12,
      2,
    ),
    ball(SCALES, [57, 0, 72], 11, [1.2, 1, 0.9]),
    block(SCALES, [72, 0, 68], [24, 13, 8], 3.4, [0, 16, 0]),
    block(BELLY, [67, 0, 58], [22, 10, 4], 1.8, [0, 40, 0]),
    ...both((s) => {
      const wrist: Spot = [6, s * 44, 82];
      const tips: Spot[] = [
        [-6, s * 98, 84],
        [-26, s * 80, 52],
        [-30, s * 48, 36],
        [-16, s * 12, 34],
      ];
      return [
        ball("#fff23a", [63, s * 7.4, 76], 3),
        ball(BLACK, [64.8, s * 8.6, 76], 1.5),
        rod(HORN, [53, s * 5, 78], [38, s * 11, 96], 3.2, 0),
        ...[72, 79].map((x) => rod(HORN, [x, s * 4.6, 66], [x - 1, s * 4.6, 58], 1.5, 0)),
        ...limb(
          SCALES,
          [
            [14, s * 13, 24],
            [24, s * 18, 12],
            [28, s * 16, 2],
          ],
          5,
        ),
        ball(SCALES, [-10, s * 16, 15], 12, [1.2, 0.7, 1]),
        ...[-4, 0, 4].map((y) => rod(HORN, [30, s * 16 + y, 2], [39, s * 16 + y * 1.5, -3], 2, 0)),
        ...limb(SCALES, [[6, s * 12, 38], wrist], 3.6),
        ...tips.slice(0, 3).map((tip) => rod(SCALES, wrist, tip, 2.4, 0.8)),
        membrane("#ff8a3c", wrist, [...tips, [6, s * 12, 38]]),
      ];
    }),
  ];
}

/** The trees are shorter than a warrior, who must be seen among them. */
export function thicket(rect: number[]): Part[] {
  const { west, south, width, depth } = toRect(rect);
  const random = seeded("thicket");
  const [across, rows] = [Math.round(width / 42), Math.round(depth / 42)];
  return Array.from({ length: across * rows }, (_, n) => {
    const x = west + (((n % across) + 0.2 + random() * 0.6) * width) / across;
    const y = south + ((Math.floor(n / across) + 0.2 + random() * 0.6) * depth) / rows;
    const [leaf = "", height] = [LEAVES[n % LEAVES.length], 28 + random() * 16];
    if (random() < 0.3) return [ball(leaf, [x, y, 6], 9), ball(leaf, [x + 7, y + 4, 4], 6.5)];
    return [
      rod(WOOD, [x, y, 0], [x, y, 10], 2),
      ...[0, 1, 2].map((tier) => {
        const foot = 7 + (tier * height) / 4.4;
        return rod(leaf, [x, y, foot], [x, y, foot + height * 0.42], 11 - tier * 2.6, 0);
      }),
    ];
  }).flat();
}
