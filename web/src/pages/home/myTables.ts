import { call, isPassing, type TableState } from "../../api/client";
import { seatKeys } from "../../api/seats";
import { type GameModule, loadGame } from "../../games";

export interface Held {
  table: TableState;
  module: GameModule;
  seen: number;
}

/** The ids of this browser's tables, the last opened first. */
export function heldIds(over: boolean): string[] {
  const keys = Object.entries(seatKeys.get()).filter(([, key]) => (key.over ?? false) === over);
  return keys.sort(([, a], [, b]) => b.seen - a.seen).map(([id]) => id);
}

/** `ids` are joined by commas. */
export async function loadHeld(ids: string): Promise<Held[]> {
  // A table may be in another database. Its key is kept for when that one is served again.
  const found = await Promise.allSettled(
    (ids ? ids.split(",") : []).map(async (id) => {
      const { token, seen = 0 } = seatKeys.get()[id] ?? {};
      const table = await call<TableState>(`/tables/${id}`, token);
      return { table, seen, module: await loadGame(table.game) };
    }),
  );
  for (const one of found) if (one.status === "rejected" && isPassing(one.reason)) throw one.reason;
  return found.flatMap((one) => (one.status === "fulfilled" ? [one.value] : []));
}
