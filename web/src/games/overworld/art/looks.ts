import type { CSSProperties } from "react";
import { TINTS, type Tint } from "./palette";
import { type Look, SHAPES } from "./sheets";

const BOOKS: [Tint, string[]][] = [
  ["blue", ["protection", "fire_protection", "blast_protection", "projectile_protection"]],
  ["blue", ["thorns", "depth_strider", "respiration"]],
  ["red", ["sharpness", "smite", "bane_of_arthropods", "knockback", "fire_aspect", "looting"]],
  ["red", ["sweeping_edge"]],
  ["green", ["power", "punch", "flame", "infinity", "piercing", "multishot"]],
  ["violet", ["unbreaking", "mending"]],
  ["dusk", ["curse_of_binding", "curse_of_vanishing"]],
];

/** The ids that are not simply drawn as the shape of their own name. */
const LOOKS: Record<string, Look> = {
  ...Object.fromEntries(
    BOOKS.flatMap(([tint, books]) => books.map((book) => [book, ["book", tint, book]])),
  ),
  iron_sword: ["sword", "iron"],
  golden_sword: ["sword", "gold"],
  diamond_sword: ["sword", "diamond"],
  leather_armour: ["armour", "leather"],
  iron_armour: ["armour", "iron"],
  golden_armour: ["armour", "gold"],
  diamond_armour: ["armour", "diamond"],
  poison_arrow: ["arrow", "green"],
  slowness_arrow: ["arrow", "blue"],
  weakness_arrow: ["arrow", "violet"],
  potion_of_weakness: ["potion", "violet"],
  potion_of_speed: ["potion", "diamond"],
  steak: ["steak", "roast"],
  raw_beef: ["steak", "raw"],
  cooked_pork: ["ribs", "crisp"],
  raw_pork: ["ribs", "pink"],
  cooked_mutton: ["chop", "roast"],
  raw_mutton: ["chop", "raw"],
  cooked_fish: ["fish", "crisp"],
  raw_fish: ["fish", "brine"],
  golden_apple: ["apple", "gold"],
  enchanted_golden_apple: ["apple", "gold", "sparkle"],
  iron: ["ingot", "iron"],
  gold: ["ingot", "gold"],

  zombie: ["zombie", "rot"],
  drowned: ["zombie", "brine"],
  trial_chest: ["chest"],
  raid: ["raider"],

  health: ["heart", "red"],
  regeneration: ["heart", "pink"],
  speed: ["boot"],
  strength: ["fist"],
  resistance: ["protection"],
  webbed: ["cobweb"],
  frenzy: ["bad_omen"],
  drowning: ["bubble"],
  trap: ["skull"],
  border: ["skull"],
  exhaustion: ["skull"],
};

export const IDS = [...Object.keys(LOOKS), ...SHAPES.keys()];

/** How a card, monster, site or effect is drawn. One that a player has added has no look. */
export function lookOf(id: string): Look | undefined {
  return LOOKS[id] ?? (SHAPES.has(id) ? [id] : undefined);
}

const ADVENTURERS: [string, Tint][] = [
  ["ranger", "red"],
  ["miner", "blue"],
  ["scout", "violet"],
  ["sailor", "amber"],
];

export function adventurer(seat: number): { look: Look; style: CSSProperties } {
  const [shape, tint] = ADVENTURERS[seat] ?? ["ranger", "red"];
  const [light, colour] = TINTS[tint];
  return {
    look: [shape, tint],
    style: { "--seat": colour, "--seat-light": light } as CSSProperties,
  };
}
