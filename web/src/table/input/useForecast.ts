import { useQuery } from "@tanstack/react-query";
import type { Action, Outcome, Schemas } from "../../api/client";
import { useTable } from "../context";

/** What the server expects an action to do. */
export function useForecast(action: Action | undefined): Outcome[] {
  return useRunForecast(action && [action]);
}

/**
 * The same for several actions that make one move. While a `draft` of one name is being edited,
 * its last forecast stays until the next arrives, so that nothing flickers.
 */
export function useRunForecast(run: Action[] | undefined, draft?: string): Outcome[] {
  const { preview, state } = useTable();
  const name = run && draft && `${state.id} ${state.step} ${draft}`;
  const { data = [] } = useQuery<Outcome[]>({
    queryKey: ["forecast", name, state.id, state.step, run],
    queryFn: async () => (run ? (await preview(...run)).outcomes : []),
    placeholderData: (last, lastQuery) =>
      name && name === lastQuery?.queryKey[1] ? last : undefined,
  });
  return data;
}

/** What the first outcome does to a piece, unless luck has a say. */
export function certainHarm([first]: Outcome[], id: number): Schemas["Harm"] | undefined {
  return first?.chance === 1 ? first.harm.find(({ piece }) => piece === id) : undefined;
}
