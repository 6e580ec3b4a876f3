import { useState } from "react";
import { useTable } from "../../context";
import { keepUnsent, unsentAt } from "../../live/unsent";

/**
 * As `useState`, for an answer that is put together before it is sent. It outlasts a reload, is
 * `blank` again at the next step, and is seen only by the player who is being asked.
 */
export function useUnsent<T>(blank: T): [T, (draft: T) => void] {
  const { state, viewer, replaying } = useTable();
  const [latest, setLatest] = useState<{ step: number; draft: T }>();
  const own = !replaying && viewer !== null && state.view?.asking?.seat === viewer;
  const draft = latest?.step === state.step ? latest.draft : unsentAt<T>(state);

  function keep(draft: T) {
    if (!own) return;
    setLatest({ step: state.step, draft });
    keepUnsent(state, draft);
  }
  return [own ? (draft ?? blank) : blank, keep];
}
