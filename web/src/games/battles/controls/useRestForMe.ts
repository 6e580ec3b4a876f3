import { useEffect, useRef, useState } from "react";
import { useTable } from "../../../table/context";
import { gather } from "./plan";
import type { Drafting } from "./useDraft";

/** Armies may deploy in many small goes. Gives the way to have all that are left done for you. */
export function useRestForMe(draft: Drafting, deploying: boolean): () => void {
  const { step } = useTable().state;
  const seat = draft.view.asking?.seat;
  const [seats, setSeats] = useState<(number | undefined)[]>([]);
  const tried = useRef(-1);
  useEffect(() => {
    if (!deploying || !seats.includes(seat) || tried.current === step) return;
    tried.current = step;
    draft.add(
      (ask) => gather(["advise"], ask),
      () => {},
    );
    draft.commit(["done"]);
  });
  return () => setSeats([...seats, seat]);
}
