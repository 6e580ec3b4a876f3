import { seeded } from "../../../../table/seeded";
import { type Solid, type Spot, toRect } from "../../view";
import { block, box, type Part } from "./primitives";

const COURSE = 15;
const BRICK = 38;
const TREADS = 4;
const RISES: Record<string, Spot> = {
  east: [1, 0, 0],
  north: [0, 1, 0],
  west: [-1, 0, 0],
  south: [0, -1, 0],
};

const CLAYS = {
  wall: ["#f1e8d4", "#e2d6bd", "#faf3e3", "#d4c8b0"],
  tower: ["#dcdfe4", "#c6cbd3", "#eceef1", "#b7bdc7"],
  coping: ["#7d8ea3", "#8b9bb0", "#718197"],
  timber: ["#e9c27d", "#dfb36a", "#f0cd8e"],
};

type Clay = keyof typeof CLAYS;

/** Where the joints of one course fall. Every other course begins with half a brick. */
function joints(from: number, to: number, staggered: boolean): [number, number][] {
  const count = Math.max(Math.round((to - from) / BRICK), 1);
  const size = (to - from) / count;
  const shift = staggered && count > 1 ? size / 2 : 0;
  return Array.from({ length: count + (shift ? 1 : 0) }, (_, n) => [
    Math.max(from + n * size - shift, from),
    Math.min(from + (n + 1) * size - shift, to),
  ]);
}

function brickwork({ rect, bottom, top }: Solid, clay: Clay, coping: Clay): Part[] {
  const { west, south, east, north } = toRect(rect);
  const random = seeded(String(rect));
  const courses = Math.max(Math.round((top - bottom) / COURSE), 1);
  const height = (top - bottom) / courses;
  return Array.from({ length: courses }, (_, course) => {
    const last = course === courses - 1;
    const colours = CLAYS[last ? coping : clay];
    const z = bottom + (course + 0.5) * height;
    return joints(west, east, course % 2 === 1).flatMap(([x0, x1]) =>
      joints(south, north, course % 2 === 1).flatMap(([y0, y1]) => {
        const hidden = !last && x0 > west && x1 < east - 1 && y0 > south && y1 < north - 1;
        const colour = colours[Math.floor(random() * colours.length)] ?? "";
        const at: Spot = [(x0 + x1) / 2, (y0 + y1) / 2, z];
        return hidden ? [] : [block(colour, at, [x1 - x0 - 0.3, y1 - y0 - 0.3, height], 1.5)];
      }),
    );
  }).flat();
}

function windows({ rect, top }: Solid): Part[] {
  const { x, y, width, depth } = toRect(rect);
  const z = top * 0.56;
  return [
    box("#23252d", [x, y, z], [width + 1, 11, 26]),
    box("#23252d", [x, y, z], [11, depth + 1, 26]),
    box("#7d8ea3", [x, y, z - 14], [width + 3, 17, 3]),
    box("#7d8ea3", [x, y, z - 14], [17, depth + 3, 3]),
  ];
}

function stairs({ rect, top, rises }: Solid): Part[] {
  const { x, y, width, depth } = toRect(rect);
  const [east = 0, north = 0] = RISES[rises] ?? [];
  return Array.from({ length: TREADS }, (_, tread) => {
    const height = (top * (tread + 1)) / TREADS;
    const offset = (tread + 0.5) / TREADS - 0.5;
    const at: Spot = [x + east * offset * width, y + north * offset * depth, height / 2];
    const size: Spot = [east ? width / TREADS : width, north ? depth / TREADS : depth, height];
    return block(CLAYS.timber[tread % 2] ?? "", at, size, 1.5);
  });
}

export function masonry(solid: Solid): Part[] {
  switch (solid.kind) {
    case "mountain":
    case "hill":
    case "tree":
      return [];
    case "stairs":
      return stairs(solid);
    case "floor":
    case "gate":
      return brickwork(solid, "timber", "timber");
    case "tower":
      return [...brickwork(solid, "tower", "coping"), ...windows(solid)];
    default:
      return brickwork(solid, "wall", "coping");
  }
}
