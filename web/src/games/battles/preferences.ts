import { PACES, settings } from "../../app/settings";
import { Stored } from "../../app/stored";

export const preferences = new Stored("battles", { flat: false, follow: true });

/** How long an animation takes, against its normal length. */
export function pace(): number {
  return PACES[settings.get().speed] ?? 1;
}
