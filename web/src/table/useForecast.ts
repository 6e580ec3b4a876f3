import { useCallback } from "react";
import type { Action, Outcome } from "../app/api";
import { useLoaded } from "../app/useLoaded";
import { useTable } from "./context";

/** What the server expects an action to do. */
export function useForecast(action: Action | undefined): Outcome[] {
  const { preview, state } = useTable();
  const load = useCallback(
    async (key: string) => (key ? (await preview(JSON.parse(key).action)).outcomes : []),
    [preview],
  );
  return useLoaded(load, action ? JSON.stringify({ step: state.step, action }) : "").value ?? [];
}
