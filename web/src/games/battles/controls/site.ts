import type { Site } from "../field/scene";
import { toSpot, type View } from "../view";
import type { Plan } from "./plan";
import type { Selection } from "./selection";

/** The fortification stands where it is pointed, or else at the first place that is offered. */
export function siteOf(
  { sides, asking }: View,
  selection: Selection,
  plan?: Plan,
): Site | undefined {
  const solids = sides[asking?.seat ?? -1]?.fort?.solids;
  const [x, y] = selection.spot ?? asking?.options[0]?.action.slice(1).map(Number) ?? [];
  return solids && { solids, at: toSpot([x ?? 0, y ?? 0]), refused: plan?.refusal !== undefined };
}
