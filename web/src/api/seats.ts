import i18next from "i18next";
import { go } from "../browser/router";
import { settings } from "../browser/settings";
import { Stored } from "../browser/stored";
import { call, type Schemas, type TableState } from "./client";

export interface SeatKey {
  token: string;
  invite?: string;
  /** When the table was last opened. */
  seen: number;
  over?: boolean;
  /** The number of the last line of chat that was read. */
  read?: number;
}

/** The tables at which this browser has a seat, by id. */
export const seatKeys = new Stored<Record<string, SeatKey>>("seats", {});

export function keepKey(id: string, token: string, invite?: string): void {
  seatKeys.update((keys) => ({ ...keys, [id]: { ...keys[id], token, invite, seen: Date.now() } }));
}

export function forgetKey(id: string): void {
  seatKeys.update(({ [id]: _, ...others }) => others);
}

export function noteOnKey(id: string, note: Partial<SeatKey>): void {
  seatKeys.update((keys) => {
    const key = keys[id];
    return key ? { ...keys, [id]: { ...key, ...note } } : keys;
  });
}

export function noteVisit(id: string, over: boolean): void {
  noteOnKey(id, { over, seen: Date.now() });
}

/** Lay a table, by the usual route or another that takes seats, and go to it. */
export async function sitDown(
  table: Schemas["NewTable"] | Schemas["Branch"],
  route = "/tables",
): Promise<void> {
  const named = { name: settings.get().name || null, ...table };
  const { id, token, invite } = await call<Schemas["Laid"]>(route, undefined, named);
  keepKey(id, token, invite);
  go(`/table/${id}`);
}

/** Secrets travel after a link's #, which a browser sends to no server, proxy or log. */
export function tablePath(id: string, secrets: Record<string, string | undefined>) {
  const given = Object.entries(secrets).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return `/table/${id}${given.length > 0 ? "#" : ""}${new URLSearchParams(given)}`;
}

export function inTheLink(name: "seat" | "invite"): string | undefined {
  return new URLSearchParams(location.hash.slice(1)).get(name) ?? undefined;
}

/** Take the seat that a private link carries, and strike it from the address bar. */
export async function claimSeat(id: string): Promise<void> {
  const token = inTheLink("seat");
  if (!token) return;
  const held = seatKeys.get()[id]?.token;
  if (held && held !== token) throw new Error(i18next.t("error.other_seat"));
  await call<TableState>(`/tables/${id}`, token);
  keepKey(id, token, inTheLink("invite"));
  history.replaceState(null, "", location.pathname);
}
