import type { CSSProperties } from "react";
import { localize } from "../../i18n/glossary";
import { breadth, longerLine } from "./faces";

/**
 * The name on a card in play. Its style can size it by how many letters wide it is: `--letters` on
 * one line, and `--letters-wrapped` on two.
 */
export function PieceName({ card, className }: { card: string; className?: string }) {
  const name = localize(card);
  const widths = {
    "--letters": name.length * breadth(name),
    "--letters-wrapped": longerLine(name) * breadth(name),
  };
  return (
    <span className={className} style={widths as CSSProperties}>
      {name}
    </span>
  );
}
