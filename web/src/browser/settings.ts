import { Stored } from "./stored";

/** How long each animation takes, against its normal length. */
export const PACES = { slow: 1.6, normal: 1, fast: 0.5, instant: 0 };
export type Speed = keyof typeof PACES;

export const settings = new Stored("settings", {
  speed: "normal" as Speed,
  sound: true,
  name: "",
  clock: "",
});

export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
