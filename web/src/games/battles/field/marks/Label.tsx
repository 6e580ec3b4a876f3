import type { Projection } from "../../camera/projection";
import { clamp } from "../../geometry";
import type { Spot } from "../../view";
import css from "./Label.module.css";

interface Props {
  projection: Projection;
  at: Spot;
  text: string;
  tone: "tape" | "chance" | "danger" | "fight";
  /** How many pixels above the spot it floats. */
  lift?: number;
}

/** A few words over a spot of the table. They stay on the screen, even if the spot does not. */
export function Label({ projection, at, text, tone, lift = 20 }: Props) {
  const { x, y, scale } = projection.project(at);
  const half = text.length * 4 + 6;
  const [left, top] = [clamp(x, half, projection.screen.width - half), Math.max(y - lift, 18)];
  return scale ? (
    <text className={css.label} x={left} y={top} data-tone={tone}>
      {text}
    </text>
  ) : null;
}
