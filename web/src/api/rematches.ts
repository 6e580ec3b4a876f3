import { useEffect, useState } from "react";
import { go } from "../browser/router";
import { call, type Room, type Schemas, type TableState } from "./client";
import { isBot } from "./seatNames";
import { keepKey, seatKeys } from "./seats";

const GLANCE_MS = 4000;
/** A game that was last opened longer ago than this is looked at once, and not watched. */
const RECENT_MS = 3600_000;

/** Offer one, or accept it, and go to its table. */
export async function rematch(id: string): Promise<void> {
  const { token = "", invite } = seatKeys.get()[id] ?? {};
  const again = await call<Schemas["Rematch"]>(`/tables/${id}/rematch`, token, {});
  keepKey(again.id, token, invite);
  go(`/table/${again.id}`);
}

async function isOffered(id: string): Promise<boolean> {
  const token = seatKeys.get()[id]?.token;
  const { rematch } = await call<Room>(`/tables/${id}/room`, token);
  if (!rematch || rematch in seatKeys.get()) return false;
  const again = await call<TableState>(`/tables/${rematch}`, token);
  return !again.cancelled && !again.result;
}

/** Whether a friend has offered a rematch of this game, which this browser has yet to join. */
export function useRematchOffer({ id, seats, result }: TableState, news?: unknown): boolean {
  const [offered, setOffered] = useState(false);
  const possible =
    result !== null && seats.some(({ mine }) => mine) && seats.some((s) => !s.mine && !isBot(s));
  // biome-ignore lint/correctness/useExhaustiveDependencies: news is a reason to look at once
  useEffect(() => {
    if (!possible) return;
    // A server that is away is looked for again, and each page has its own word for that.
    const look = () => isOffered(id).then(setOffered, () => {});
    void look();
    if (Date.now() - (seatKeys.get()[id]?.seen ?? 0) > RECENT_MS) return;
    const watch = setInterval(() => document.hidden || look(), GLANCE_MS);
    return () => clearInterval(watch);
  }, [id, possible, news]);
  return offered;
}
