import { call, type Schemas } from "./api";
import { go } from "./router";
import { Stored } from "./stored";

export interface SeatKey {
  token: string;
  /** When the table was last opened. */
  seen: number;
  over?: boolean;
}

/** The tables at which this browser has a seat, by id. */
export const seatKeys = new Stored<Record<string, SeatKey>>("seats", {});

export function noteVisit(id: string, over: boolean): void {
  seatKeys.update((keys) => {
    const key = keys[id];
    return key ? { ...keys, [id]: { ...key, over, seen: Date.now() } } : keys;
  });
}

export async function sitDown(table: Schemas["NewTable"]): Promise<void> {
  const { id, token } = await call<Schemas["Laid"]>("/tables", undefined, table);
  seatKeys.update((keys) => ({ ...keys, [id]: { token, seen: Date.now() } }));
  go(`/table/${id}`);
}
