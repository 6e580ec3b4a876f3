import outlines from "card-icons:berserk";
import creature from "icon:barbute";
import type { Face } from "../../../api/client";
import { figure, type Random, skyline } from "../../../table/cards/art";
import { seeded } from "../../../table/seeded";

interface Glass {
  /** The hues of the halo, the sky round it and the ground. */
  hues: [halo: number, sky: number, ground: number];
  saturation: number;
  /** One pane of the ground, from `x` along the level `y`, and its width. */
  pane(x: number, y: number, size: number): [path: string, width: number];
}

const GLASS: Record<string, Glass> = {
  steppes: {
    hues: [50, 36, 62],
    saturation: 82,
    pane: (x, y, s) => [`Q${x + 40 * s} ${y - 26 * s} ${x + 80 * s} ${y}V200V${y}`, 80 * s],
  },
  mountains: {
    hues: [190, 218, 232],
    saturation: 72,
    pane: (x, y, s) => [
      `L${x + 24 * s} ${y - 36 * s}V200V${y - 36 * s}L${x + 48 * s} ${y}`,
      48 * s,
    ],
  },
  forest: {
    hues: [84, 128, 150],
    saturation: 60,
    pane: (x, y, s) => [
      `l${9 * s} ${-14 * s}h${-4 * s}l${10 * s} ${-22 * s}l${10 * s} ${22 * s}h${-4 * s}` +
        `L${x + 30 * s} ${y}V200V${y}`,
      30 * s,
    ],
  },
  swamps: {
    hues: [150, 178, 96],
    saturation: 46,
    pane: (x, y, s) => [
      `q${11 * s} ${12 * s} ${20 * s} ${-12 * s}Q${x + 26 * s} ${y + 8} ${x + 40 * s} ${y}V200V${y}`,
      40 * s,
    ],
  },
  darkness: {
    hues: [305, 268, 250],
    saturation: 56,
    pane: (x, y, s) => [
      `q0 ${-22 * s} ${15 * s} ${-34 * s}Q${x + 30 * s} ${y - 22 * s} ${x + 30 * s} ${y}V200V${y}`,
      30 * s,
    ],
  },
  fire: {
    hues: [32, 4, 16],
    saturation: 88,
    pane: (x, y, s) => [
      `c${-4 * s} ${-18 * s} ${20 * s} ${-20 * s} ${14 * s} ${-44 * s}` +
        `Q${x + 40 * s} ${y - 22 * s} ${x + 30 * s} ${y}V200V${y}`,
      30 * s,
    ],
  },
};

const PLAIN: Glass = {
  hues: [42, 222, 30],
  saturation: 17,
  pane: (x, y, s) => [`v-12h${16 * s}v12H${x + 32 * s}V200V${y}`, 32 * s],
};

/** The rose's rings from the outside in: each one's radius and lightness. */
const RINGS = [
  [170, 26],
  [98, 37],
  [72, 50],
  [50, 62],
] as const;

/** A ring of wedges round the middle of the window, which the next ring is laid over. */
function ring(random: Random, radius: number, petals: number, tint: () => string): string {
  const turn = random();
  const corner = (petal: number) => {
    const angle = ((petal + turn) / petals) * 2 * Math.PI;
    return [Math.cos, Math.sin].map((of) => (100 + radius * of(angle)).toFixed(1)).join(" ");
  };
  const bulge = (radius * 3.9) / petals;
  return Array.from({ length: petals }, (_, petal) => {
    const wedge = `M100 100L${corner(petal)}A${bulge} ${bulge} 0 0 1 ${corner(petal + 1)}Z`;
    return `<path d="${wedge}" fill="${tint()}"/>`;
  }).join("");
}

/** A rose window over an element's own ground. One name always gives one window. */
export function stainedGlass(name: string, element = ""): string {
  const random = seeded(name);
  const { hues, saturation, pane } = GLASS[element] ?? PLAIN;
  const [halo, sky, ground] = hues;
  const tint = (hue: number, light: number) =>
    `hsl(${Math.round(hue + random() * 22 - 11)} ${saturation}% ${Math.round(light + random() * 14 - 7)}%)`;
  const petals = 10 + 2 * Math.floor(random() * 4);
  const rose = RINGS.map(([radius, light], place) =>
    ring(random, radius, petals, () => tint(place < 2 ? sky : halo, light)),
  );
  const land = [34, 22].map((light, row) => {
    const level = 164 + row * 22;
    const outline = skyline(random, level, (x, size) => pane(x, level, size));
    return `<path d="${outline}" fill="${tint(ground, light)}"/>`;
  });
  return `<g stroke="#0a0c18" stroke-width="1.7" stroke-linejoin="round">${[...rose, ...land].join("")}</g>`;
}

/** A card's icon in its own window. */
export function paint({ name, elements, icon }: Face): string {
  const outline = Object.hasOwn(outlines, icon) ? outlines[icon] : undefined;
  return (
    stainedGlass(name, elements[0]) + figure(outline ?? creature, ["#fff", "#f6f3ea", "#cfd6e6"])
  );
}
