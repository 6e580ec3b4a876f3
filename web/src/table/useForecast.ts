import { useCallback } from "react";
import type { Action, Outcome, Schemas } from "../app/api";
import { useLoaded } from "../app/useLoaded";
import { useTable } from "./context";

/** What the server expects an action to do. */
export function useForecast(action: Action | undefined): Outcome[] {
  return useRunForecast(action && [action]);
}

/** The same for several actions that make one move. */
export function useRunForecast(run: Action[] | undefined): Outcome[] {
  const { preview, state } = useTable();
  const load = useCallback(
    async (key: string) => (key ? (await preview(...JSON.parse(key).run)).outcomes : []),
    [preview],
  );
  return useLoaded(load, run ? JSON.stringify({ step: state.step, run }) : "").value ?? [];
}

/** What the first outcome does to a piece, unless luck has a say. */
export function certainHarm([first]: Outcome[], id: number): Schemas["Harm"] | undefined {
  return first?.chance === 1 ? first.harm.find(({ piece }) => piece === id) : undefined;
}
