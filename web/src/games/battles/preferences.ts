import { PACES, settings } from "../../browser/settings";
import { Stored } from "../../browser/stored";

export const preferences = new Stored("battles", { flat: false, follow: true });

/** How long an animation takes, against its normal length. */
export function pace(): number {
  return PACES[settings.get().speed] ?? 1;
}
