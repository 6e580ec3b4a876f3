import { useState } from "react";
import { useTable } from "../../../table/context";
import type { Side } from "../view";

/** The viewer's hand, kept in sight while a shared screen passes for somebody else. */
export function useOwnHand(seat: number, side: Side): Side["hand"] {
  const { viewer, curtainFor } = useTable();
  const [kept, keep] = useState({ seat, hand: side.hand });
  if (side.hand && side.hand !== kept.hand) keep({ seat, hand: side.hand });
  const current = kept.seat === seat && kept.hand?.length === side.hand_size;
  return side.hand ?? (current && seat === viewer && curtainFor === null ? kept.hand : null);
}
