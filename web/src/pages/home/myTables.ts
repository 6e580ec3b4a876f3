import { queryOptions } from "@tanstack/react-query";
import { call, isTemporary, type TableState } from "../../api/client";
import { savedSeats } from "../../api/seats";
import { loadGame } from "../../games/registry";
import type { GameModule } from "../../table/gameModule";

export interface MyTable {
  table: TableState;
  module: GameModule;
  seen: number;
}

/** The ids of this browser's tables, the last opened first. */
export function myTableIds(over: boolean): string[] {
  const keys = Object.entries(savedSeats.get()).filter(([, key]) => (key.over ?? false) === over);
  return keys.sort(([, a], [, b]) => b.seen - a.seen).map(([id]) => id);
}

export const myTablesQuery = (ids: string[]) =>
  queryOptions({ queryKey: ["my tables", ids], queryFn: () => loadMyTables(ids) });

async function loadMyTables(ids: string[]): Promise<MyTable[]> {
  // A table may be in another database. Its key is kept for when that one is served again.
  const found = await Promise.allSettled(
    ids.map(async (id) => {
      const { token, seen = 0 } = savedSeats.get()[id] ?? {};
      const table = await call<TableState>(`/tables/${id}`, token);
      return { table, seen, module: await loadGame(table.game) };
    }),
  );
  for (const one of found)
    if (one.status === "rejected" && isTemporary(one.reason)) throw one.reason;
  return found.flatMap((one) => (one.status === "fulfilled" ? [one.value] : []));
}
