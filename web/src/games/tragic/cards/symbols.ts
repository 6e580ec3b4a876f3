import immobile from "icon:anchor";
import sentry from "icon:binoculars";
import cyborg from "icon:cyborg-face";
import bolt from "icon:electric";
import flag from "icon:flying-flag";
import mask from "icon:gas-mask";
import vest from "icon:kevlar-vest";
import mecha from "icon:mecha-mask";
import chip from "icon:microchip";
import sneak from "icon:ninja-mask";
import person from "icon:person";
import pistol from "icon:pistol-gun";
import rat from "icon:rat";
import shield from "icon:shield";
import suit from "icon:space-suit";
import syringe from "icon:syringe";
import toolbox from "icon:toolbox";
import tribal from "icon:tribal-mask";
import hat from "icon:western-hat";
import dash from "icon:wingfoot";
import type { CSSProperties } from "react";

export type Scenery =
  "mesas" | "ruins" | "snags" | "pylons" | "scrap" | "works" | "dishes" | "banners";

export const KEYWORD_ICONS: Record<string, string> = {
  Dash: dash,
  Immobile: immobile,
  "Living shield": shield,
  Sentry: sentry,
  Sneak: sneak,
};

interface Look {
  /** The paint on its frame. */
  tint: string;
  /** Its picture, if it has none of its own. */
  emblem: string;
  scenery: Scenery;
  /** The hue of the sky overhead, and at the horizon. */
  sky: [number, number];
  saturation: number;
}

const RECRUIT: Look = {
  tint: "#c9894a",
  emblem: person,
  scenery: "mesas",
  sky: [14, 38],
  saturation: 58,
};

export const TYPES: Record<string, Look> = {
  recruit: RECRUIT,
  character: { tint: "#e06c48", emblem: person, scenery: "ruins", sky: [-12, 26], saturation: 66 },
  critter: { tint: "#93b03e", emblem: rat, scenery: "snags", sky: [112, 66], saturation: 50 },
  powersource: { tint: "#e6bd3a", emblem: bolt, scenery: "pylons", sky: [34, 52], saturation: 76 },
  weapon: { tint: "#a7adb0", emblem: pistol, scenery: "scrap", sky: [20, 30], saturation: 14 },
  armour: { tint: "#7fa3c4", emblem: vest, scenery: "scrap", sky: [218, 200], saturation: 32 },
  equipment: { tint: "#b4ab7c", emblem: toolbox, scenery: "scrap", sky: [70, 48], saturation: 24 },
  drug: { tint: "#c486c9", emblem: syringe, scenery: "works", sky: [272, 326], saturation: 42 },
  technology: { tint: "#52b8a8", emblem: chip, scenery: "dishes", sky: [196, 160], saturation: 46 },
  leadership: { tint: "#d96a72", emblem: flag, scenery: "banners", sky: [-26, 8], saturation: 52 },
};

export function typeOf({ type }: { type: string }): Look {
  return TYPES[type] ?? RECRUIT;
}

export function tintOf(face: { type: string }): CSSProperties {
  return { "--tint": typeOf(face).tint } as CSSProperties;
}

const COMMANDERS = [
  [mask, "#7fd68a"],
  [hat, "#f0935a"],
  [mecha, "#7fb8e6"],
  [tribal, "#d9a0de"],
  [cyborg, "#ead461"],
  [suit, "#6fd9cb"],
];

/** Each seat has a face and a colour. */
export function commanderOf(seat: number): { portrait: string; style: CSSProperties } {
  const [portrait = mask, colour] = COMMANDERS[seat] ?? [];
  return { portrait, style: { "--seat": colour } as CSSProperties };
}
