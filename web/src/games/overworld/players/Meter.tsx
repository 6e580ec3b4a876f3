import type { CSSProperties } from "react";
import css from "./Meter.module.css";

/** A bar that goes from green to red as it empties. Its numbers are told elsewhere. */
export function Meter({ value, most }: { value: number; most: number }) {
  const share = Math.max(0, Math.min(1, value / most));
  return <span className={css.meter} style={{ "--share": share } as CSSProperties} data-meter />;
}
