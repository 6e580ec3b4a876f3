import { useCallback, useState } from "react";
import type { Action, Outcome, Schemas } from "../../api/client";
import { useLoaded } from "../../api/useLoaded";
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
  const load = useCallback(
    async (key: string) => (key ? (await preview(...JSON.parse(key).run)).outcomes : []),
    [preview],
  );
  const { value, error } = useLoaded(load, run ? JSON.stringify({ step: state.step, run }) : "");
  const name = run && draft && `${state.step} ${draft}`;
  const [last, setLast] = useState<{ name?: string; value?: Outcome[] }>({});
  if (value && value !== last.value) setLast({ name, value });
  return value ?? (name && name === last.name && !error ? last.value : undefined) ?? [];
}

/** What the first outcome does to a piece, unless luck has a say. */
export function certainHarm([first]: Outcome[], id: number): Schemas["Harm"] | undefined {
  return first?.chance === 1 ? first.harm.find(({ piece }) => piece === id) : undefined;
}
