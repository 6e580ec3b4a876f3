import darkness from "icon:evil-moon";
import swamps from "icon:frog-foot";
import steppes from "icon:horse-head";
import forest from "icon:oak-leaf";
import mountains from "icon:peaks";
import type { CSSProperties } from "react";
import type { Face } from "../../../api/client";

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
