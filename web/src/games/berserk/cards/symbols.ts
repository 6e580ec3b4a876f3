import blessing from "icon:angel-outfit";
import archery from "icon:archery-target";
import shotProof from "icon:arrows-shield";
import spellProof from "icon:bolt-shield";
import directed from "icon:bullseye";
import attack from "icon:crossed-swords";
import curse from "icon:cursed-star";
import darkness from "icon:evil-moon";
import fire from "icon:flame";
import discharge from "icon:focused-lightning";
import swamps from "icon:frog-foot";
import regeneration from "icon:health-normal";
import poisonProof from "icon:health-potion";
import shoot from "icon:high-shot";
import magicProof from "icon:magic-shield";
import forest from "icon:oak-leaf";
import mountains from "icon:peaks";
import poison from "icon:poison-bottle";
import unanswered from "icon:quick-slash";
import armour from "icon:shield";
import formation from "icon:shield-echoes";
import throwProof from "icon:shield-reflect";
import stamina from "icon:stone-tower";
import defence from "icon:stone-tower";
import spear from "icon:thrown-spear";
import clumsiness from "icon:turtle";
import steppes from "icon:wheat";
import flyerProof from "icon:winged-shield";
import type { CSSProperties } from "react";
import type { Face } from "../../../api/client";

/** The keywords that are worth a badge on the field. */
export const KEYWORD_ICONS: Record<string, string> = {
  Armour: armour,
  "Attack experience": attack,
  "Defence experience": defence,
  "Directed strike": directed,
  "Armour against attacks": armour,
  Blessing: blessing,
  Clumsiness: clumsiness,
  Curse: curse,
  Formation: formation,
  Poison: poison,
  "Shield against discharges": magicProof,
  "Shield against flyers": flyerProof,
  "Shield against magic": magicProof,
  "Shield against poison": poisonProof,
  "Shield against shots": shotProof,
  "Shield against spells": spellProof,
  "Shield against throws": throwProof,
  "Shot experience": archery,
  Stamina: stamina,
  "Unanswered strike": unanswered,
  "Protection from magic": magicProof,
  "Protection from shots": shotProof,
  Regeneration: regeneration,
  "Shooting experience": archery,
};

export const MISSILE_ICONS: Record<string, string> = {
  shoot,
  throw: spear,
  discharge,
  long: spear,
};

export const ELEMENTS: Record<string, { outline: string; tint: string }> = {
  steppes: { outline: steppes, tint: "#e0a526" },
  mountains: { outline: mountains, tint: "#3f8fe0" },
  forest: { outline: forest, tint: "#3fa843" },
  swamps: { outline: swamps, tint: "#2fa394" },
  darkness: { outline: darkness, tint: "#9450d6" },
  fire: { outline: fire, tint: "#e8452a" },
};

export function tintOf(element = ""): CSSProperties {
  return { "--tint": ELEMENTS[element]?.tint ?? "#7c8299" } as CSSProperties;
}

export function metalOf({ elite }: Face): "gold" | "silver" {
  return elite ? "gold" : "silver";
}

export function strikeOf({ stats: { weak = 0, medium = 0, strong = 0 } }: Face): number[] {
  return [weak, medium, strong];
}
