import i18next from "i18next";
import { navigate } from "../browser/router";
import { settings } from "../browser/settings";
import { Stored } from "../browser/stored";
import { call, type Schemas, type TableState } from "./client";

export interface SavedSeat {
  token: string;
  invite?: string;
  /** When the table was last opened. */
  seen: number;
  over?: boolean;
  /** The number of the last line of chat that was read. */
  read?: number;
}

/** The tables at which this browser has a seat, by id. */
export const savedSeats = new Stored<Record<string, SavedSeat>>("seats", {});

export function saveSeat(id: string, token: string, invite?: string): void {
  savedSeats.update((keys) => ({
    ...keys,
    [id]: { ...keys[id], token, invite, seen: Date.now() },
  }));
}

export function forgetSeat(id: string): void {
  savedSeats.update(({ [id]: _, ...others }) => others);
}

export function updateSeat(id: string, note: Partial<SavedSeat>): void {
  savedSeats.update((keys) => {
    const key = keys[id];
    return key ? { ...keys, [id]: { ...key, ...note } } : keys;
  });
}

export function noteVisit(id: string, over: boolean): void {
  updateSeat(id, { over, seen: Date.now() });
}

/** Create a table, by the usual route or another that takes seats, and go to it. */
export async function createTable(
  table: Schemas["NewTable"] | Schemas["Branch"],
  route = "/tables",
): Promise<void> {
  const named = { name: settings.get().name || null, ...table };
  const { id, token, invite } = await call<Schemas["CreatedTable"]>(route, undefined, named);
  saveSeat(id, token, invite);
  navigate(`/table/${id}`);
}

/** Secrets travel after a link's #, which a browser sends to no server, proxy or log. */
export function tablePath(id: string, secrets: Record<string, string | undefined>) {
  const given = Object.entries(secrets).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return `/table/${id}${given.length > 0 ? "#" : ""}${new URLSearchParams(given)}`;
}

export function fromLink(name: "seat" | "invite"): string | undefined {
  return new URLSearchParams(location.hash.slice(1)).get(name) ?? undefined;
}

/** Take the seat that a private link carries, and remove it from the address bar. */
export async function claimSeat(id: string): Promise<void> {
  const token = fromLink("seat");
  if (!token) return;
  const held = savedSeats.get()[id]?.token;
  if (held && held !== token) throw new Error(i18next.t("error.other_seat"));
  await call<TableState>(`/tables/${id}`, token);
  saveSeat(id, token, fromLink("invite"));
  history.replaceState(null, "", location.pathname);
}
