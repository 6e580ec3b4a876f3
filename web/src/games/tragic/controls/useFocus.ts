import { useState } from "react";
import type { TragicView } from "../view";
import { seatOfAction, seatOfTargets, seatsAfter } from "./focus";

/** Which opponent is enlarged. A pick holds until the action moves, or calls for the player. */
export function useFocus(view: TragicView, near: number, wanted: number[]) {
  const [picked, setPicked] = useState<{ seat: number; scene: string }>();
  const foes = seatsAfter(view, near);
  const living = foes.filter((seat) => !view.sides[seat]?.out);
  const chosen = living.find((seat) => seat === picked?.seat);
  const followed = seatOfAction(view, near);
  const called = view.asking?.kind === "block" && view.asking.seat === near;
  const scene = `${view.turn} ${followed} ${called}`;
  const resting = (picked?.scene === scene ? chosen : undefined) ?? followed ?? chosen ?? living[0];
  return {
    foes,
    far: seatOfTargets(view, near, resting, wanted) ?? resting ?? foes[0] ?? near,
    enlarge: (seat: number) => living.includes(seat) && setPicked({ seat, scene }),
  };
}
