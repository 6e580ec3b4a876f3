// Run by the build, and never by the page: the pictures that Python puts on printed cards.
import berserkIcons from "card-icons:berserk";
import heroesIcons from "card-icons:heroes";
import tragicIcons from "card-icons:tragic";
import type { CSSProperties } from "react";
import type { Face } from "../api/client";
import { SCHOOL_ICONS } from "../games/battles/art/schools";
import * as berserk from "../games/berserk/cards/art";
import * as berserkSymbols from "../games/berserk/cards/symbols";
import { EMBLEMS } from "../games/emblems";
import * as heroes from "../games/heroes/cards/art";
import * as heroesSymbols from "../games/heroes/cards/symbols";
import { IDS, lookOf } from "../games/overworld/art/looks";
import { bitmapOf, outlined } from "../games/overworld/art/sheets";
import { GROUNDS } from "../games/overworld/art/terrain";
import * as tragic from "../games/tragic/cards/art";
import * as tragicSymbols from "../games/tragic/cards/symbols";

const SCENES_OF_A_KIND = 3;
const FIGURE = /d="([^"]+)"(?= fill="url\(#figure\)")/;

/** For each type and element, some scenes with the word OUTLINE where a card's own icon goes. */
function looks(
  types: string[],
  elements: string[],
  paint: (face: Face) => string,
  tintOf: (face: Face) => CSSProperties,
) {
  const pairs = types.flatMap((type) => ["", ...elements].map((element) => ({ type, element })));
  return Object.fromEntries(
    pairs.map(({ type, element }) => {
      const face = { type, elements: element ? [element] : [], icon: "" } as Face;
      const painted = Array.from({ length: SCENES_OF_A_KIND }, (_, n) =>
        paint({ ...face, name: `${type} ${element} ${n}` }),
      );
      const look = {
        tint: Object.values(tintOf(face))[0],
        outline: FIGURE.exec(painted[0] ?? "")?.[1],
        scenes: painted.map((scene) => scene.replace(FIGURE, 'd="OUTLINE"')),
      };
      return [`${type}/${element}`, look];
    }),
  );
}

function sprite(id: string): string {
  const { width, height, pixels } = outlined(bitmapOf(lookOf(id) ?? ["chest"]));
  const top = new Map(pixels.map(({ x, y, colour }) => [`M${x} ${y}h1v1h-1z`, colour]));
  const paths = [...new Set(top.values())].map((colour) => {
    const squares = [...top].flatMap(([square, own]) => (own === colour ? [square] : []));
    return `<path fill="${colour}" stroke="${colour}" stroke-width=".04" d="${squares.join("")}"/>`;
  });
  const side = Math.max(width, height) + 2;
  const box = `${(width - side) / 2} ${(height - side) / 2} ${side} ${side}`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">${paths.join("")}</svg>`;
}

export default {
  heroes: {
    emblem: EMBLEMS.heroes,
    icons: heroesIcons,
    looks: looks(
      Object.keys(heroes.BY_TYPE),
      Object.keys(heroesSymbols.ELEMENT_ICONS),
      heroes.paint,
      heroesSymbols.tintOf,
    ),
  },
  berserk: {
    emblem: EMBLEMS.berserk,
    icons: berserkIcons,
    looks: looks(["creature"], Object.keys(berserkSymbols.ELEMENTS), berserk.paint, (face) =>
      berserkSymbols.tintOf(face.elements[0]),
    ),
  },
  tragic: {
    emblem: EMBLEMS.tragic,
    icons: tragicIcons,
    looks: looks(Object.keys(tragicSymbols.TYPES), [], tragic.paint, tragicSymbols.tintOf),
  },
  battles: { emblem: EMBLEMS.battles, schools: SCHOOL_ICONS },
  overworld: {
    emblem: EMBLEMS.overworld,
    sprites: Object.fromEntries(IDS.map((id) => [id, sprite(id)])),
    grounds: Object.fromEntries(Object.entries(GROUNDS).map(([id, { colour }]) => [id, colour])),
  },
};
