import { seeded } from "../../../table/seeded";
import { bitmapOf, painted, stamp } from "./sheets";

const SIDE = 100;
const HORIZON = 40;

interface Scene {
  /** The wall or sky, and the blocks or clouds on it. */
  back: [string, string];
  floor: [string, string];
  /** What stands along the horizon. */
  props: string[];
  outdoors?: boolean;
}

const CAVE: Scene = {
  back: ["#2e2f42", "#393b50"],
  floor: ["#5c5a68", "#52505f"],
  props: ["torch", "crag", "peak", "torch", "crag"],
};
const FIELD: Scene = {
  back: ["#79b8ea", "#d8ecf8"],
  floor: ["#6fae4c", "#62a244"],
  props: ["oak", "outpost", "bush", "oak", "oak"],
  outdoors: true,
};
const TRIAL: Scene = {
  back: ["#5a3a30", "#6e4635"],
  floor: ["#5f7a72", "#546d66"],
  props: ["torch", "chest", "torch", "trial_vault", "torch"],
};

/** Where each site's fight is set. Any other is underground. */
const SCENES: Record<string, Scene> = {
  outpost: FIELD,
  raid: { ...FIELD, back: ["#c9705a", "#e8a070"], props: ["village", "oak", "burning", "village"] },
  mansion: {
    back: ["#3f2a22", "#4f3426"],
    floor: ["#7d2f38", "#712933"],
    props: ["torch", "chest", "torch", "totem", "torch"],
  },
  monument: {
    back: ["#17476b", "#1c557a"],
    floor: ["#2f8388", "#29767e"],
    props: ["reeds", "bubble", "monument", "reeds", "reeds"],
  },
  dungeon: {
    ...CAVE,
    floor: ["#51624f", "#475745"],
    props: ["torch", "dungeon", "skull", "torch"],
  },
  ancient_city: {
    back: ["#0f202c", "#14303c"],
    floor: ["#25404d", "#1e3542"],
    props: ["crag", "ancient_city", "crag", "ancient_city"],
  },
  trial_chest: TRIAL,
  trial_vault: TRIAL,
};

/** The backdrop of a fight: a wall or a sky, and a floor for the lane. */
export function paintScene(site: string): string {
  const { back, floor, props, outdoors } = SCENES[site] ?? CAVE;
  const luck = seeded(site);
  const upTo = (most: number) => Math.floor(luck() * most);
  return painted(SIDE, SIDE, (pen) => {
    function block(colour: string, x: number, y: number, width: number, height: number) {
      pen.fillStyle = colour;
      pen.fillRect(x, y, width, height);
    }
    block(back[0], 0, 0, SIDE, HORIZON);
    for (let y = 0; y < HORIZON; y += 5) {
      for (let x = y % 2 ? -5 : 0; x < SIDE; x += 10) {
        const cloud = y < HORIZON - 10 && luck() < 0.16;
        if (outdoors && cloud) block(back[1], x, y, 8 + upTo(12), 3);
        else if (!outdoors && luck() < 0.7) block(back[1], x, y, 9, 4);
      }
    }
    block(floor[0], 0, HORIZON, SIDE, SIDE);
    for (let speck = 0; speck < 160; speck++) {
      block(floor[1], upTo(SIDE), HORIZON + upTo(SIDE - HORIZON), 1 + upTo(4), 1);
    }
    block("#00000040", 0, HORIZON, SIDE, 1);
    props.forEach((prop, place) => {
      const bitmap = bitmapOf([prop]);
      const left = Math.round(((place + 0.5) * SIDE) / props.length - bitmap.width / 2);
      stamp(pen, bitmap, left, HORIZON - bitmap.height);
    });
  });
}
