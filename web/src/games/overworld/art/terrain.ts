import { seeded } from "../../../table/seeded";
import { bitmapOf, painted, SIDES, stamp } from "./sheets";

/** The pixels along one side of a cell. */
export const TILE = 20;

interface Ground {
  colour: string;
  speck: string;
  /** What stands on it, and how many to a cell. */
  scenery: string[];
  count: number;
  wet?: boolean;
}

export const GROUNDS: Record<string, Ground> = {
  plains: { colour: "#7fbf55", speck: "#72b34c", scenery: ["tuft", "tuft", "flower"], count: 2 },
  jungle: { colour: "#2f8a48", speck: "#287c41", scenery: ["palm", "oak", "bush"], count: 4 },
  dark_forest: {
    colour: "#2b5a44",
    speck: "#24503c",
    scenery: ["pine", "pine", "pine", "toadstool"],
    count: 4,
  },
  ocean: { colour: "#2b62b5", speck: "#2759a8", scenery: ["wave"], count: 1, wet: true },
  river: { colour: "#56a9e8", speck: "#69b7ef", scenery: ["ripple"], count: 2, wet: true },
  mountains: { colour: "#8a8b94", speck: "#7d7f8a", scenery: ["peak", "peak", "crag"], count: 3 },
  snowfield: { colour: "#e4eef5", speck: "#d3e1ee", scenery: ["drift", "snowy_pine"], count: 2 },
  swamp: { colour: "#66733d", speck: "#586636", scenery: ["reeds", "pool"], count: 3 },
  desert: { colour: "#ecd08a", speck: "#e2c27a", scenery: ["dune", "dune", "cactus"], count: 2 },
};

const BEACH = "#efdca4";
const FOAM = "#bfe6f7";
const SHALLOWS = "#3a78c9";
const SHADOW = "#0000002b";
/** The middles of a cell's quarters, in the order in which they are planted. */
const PLOTS = [
  [0.3, 0.3],
  [0.7, 0.72],
  [0.72, 0.3],
  [0.28, 0.72],
] as const;

type Pen = CanvasRenderingContext2D;
type GroundAt = (x: number, y: number) => Ground | undefined;

/** Biomes meet along a wobbling line, which never strays far from the edges of their cells. */
function survey(biomes: string[], columns: number): GroundAt {
  const rows = biomes.length / columns;
  const wobble = (along: number) => Math.sin(along * 0.45) * 0.9 + Math.sin(along * 0.19 + 1) * 0.9;
  const cellOf = (at: number, most: number) =>
    Math.min(most - 1, Math.max(0, Math.floor((at + 0.5) / TILE)));
  return (x, y) =>
    GROUNDS[biomes[cellOf(y + wobble(x), rows) * columns + cellOf(x + wobble(y), columns)] ?? ""];
}

function shade(groundAt: GroundAt, x: number, y: number, luck: number): string {
  const here = groundAt(x, y);
  const near = (reach: number, test: (other?: Ground) => unknown) =>
    SIDES.some(([dx, dy]) => test(groundAt(x + dx * reach, y + dy * reach)));
  const dry = (other?: Ground) => !other?.wet;
  if (here?.wet && near(1, dry)) return FOAM;
  if (here === GROUNDS.ocean && near(3, (other) => other !== here)) return SHALLOWS;
  if (dry(here) && near(2, (other) => other === GROUNDS.ocean)) return BEACH;
  return (luck < 0.16 ? here?.speck : here?.colour) ?? BEACH;
}

function plant(pen: Pen, ground: Ground, left: number, top: number, luck: () => number): void {
  const first = Math.floor(luck() * 2) * 2;
  const plots = PLOTS.filter((_, place) => (place + first) % PLOTS.length < ground.count);
  for (const [across, down] of plots.toSorted((a, b) => a[1] - b[1])) {
    const bitmap = bitmapOf([ground.scenery[Math.floor(luck() * ground.scenery.length)] ?? ""]);
    const place = (share: number, size: number) =>
      Math.max(
        1,
        Math.min(TILE - size - 1, Math.round(share * TILE - size / 2 + luck() * 3 - 1.5)),
      );
    const x = left + place(across, bitmap.width);
    const y = top + place(down, bitmap.height);
    pen.fillStyle = SHADOW;
    if (bitmap.height > 4) pen.fillRect(x + 1, y + bitmap.height - 1, bitmap.width - 1, 2);
    stamp(pen, bitmap, x, y);
  }
}

/** A picture of some biomes, given row by row. Nothing grows on the `cleared` cells. */
export function paintTerrain(biomes: string[], columns: number, cleared: number[] = []): string {
  const [width, height] = [columns * TILE, (biomes.length / columns) * TILE];
  const groundAt = survey(biomes, columns);
  const luck = seeded(biomes.join());
  return painted(width, height, (pen) => {
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        pen.fillStyle = shade(groundAt, x, y, luck());
        pen.fillRect(x, y, 1, 1);
      }
    }
    biomes.forEach((biome, cell) => {
      const ground = GROUNDS[biome];
      const [left, top] = [(cell % columns) * TILE, Math.floor(cell / columns) * TILE];
      if (ground && !cleared.includes(cell)) plant(pen, ground, left, top, luck);
    });
  });
}
