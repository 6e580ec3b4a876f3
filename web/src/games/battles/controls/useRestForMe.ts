import { useEffect, useRef, useState } from "react";
import { useTable } from "../../../table/context";
import { gather } from "./plan";
import type { Drafting } from "./useDraft";

/** Armies may deploy in many small steps. Gives the way to have all that are left done for you. */
export function useRestForMe(draft: Drafting, deploying: boolean): () => void {
  const { step, back_to } = useTable().state;
  const seat = draft.view.asking?.seat;
  const [seats, setSeats] = useState<(number | undefined)[]>([]);
  const [wishedAt, setWishedAt] = useState(step);
  const tried = useRef(-1);
  // An undo takes back the request too, or the move would be made again at once.
  const undone = back_to !== null && step > wishedAt;
  if (undone && seats.length > 0) setSeats([]);
  useEffect(() => {
    if (!deploying || !seats.includes(seat) || tried.current === step) return;
    tried.current = step;
    draft.add(
      (ask) => gather(["advise"], ask),
      () => {},
    );
    draft.commit(["done"]);
  });
  return () => {
    setSeats([...seats, seat]);
    setWishedAt(step);
  };
}
