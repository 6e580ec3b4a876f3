import shot from "icon:arrowhead";
import vampirism from "icon:bleeding-heart";
import directed from "icon:bullseye";
import attack from "icon:crossed-swords";
import darkness from "icon:evil-moon";
import swamps from "icon:frog-foot";
import regeneration from "icon:health-normal";
import steppes from "icon:horse-head";
import magicProof from "icon:magic-shield";
import forest from "icon:oak-leaf";
import mountains from "icon:peaks";
import poison from "icon:poison-bottle";
import firstStrike from "icon:power-lightning";
import armour from "icon:shield";
import defence from "icon:stone-tower";
import dash from "icon:wingfoot";
import type { CSSProperties } from "react";
import type { Face } from "../../../api/client";

/** The keywords that matter once a card is in play. */
export const KEYWORD_ICONS: Record<string, string> = {
  Armour: armour,
  "Attack experience": attack,
  Dash: dash,
  "Defence experience": defence,
  "Directed strike": directed,
  "First strike": firstStrike,
  Poison: poison,
  "Protection from magic": magicProof,
  Regeneration: regeneration,
  Shot: shot,
  Vampirism: vampirism,
};

export const ELEMENT_ICONS: Record<string, string> = {
  steppes,
  mountains,
  forest,
  swamps,
  darkness,
};

const NEUTRAL = "#8d7b64";
const TINTS: Record<string, string> = {
  steppes: "#d0802c",
  mountains: "#4a86c2",
  forest: "#4f9440",
  swamps: "#2f8c82",
  darkness: "#82489f",
};

/** A frame runs from the colour of a card's first element to that of its last. */
export function tintOf({ elements }: Face): CSSProperties {
  const [from, to] = [elements[0], elements.at(-1)].map((name) => TINTS[name ?? ""] ?? NEUTRAL);
  return { "--from": from, "--to": to } as CSSProperties;
}
