import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { navigate } from "../browser/router";
import { call, type Room, type Schemas, type TableState } from "./client";
import { isBot } from "./seatNames";
import { savedSeats, saveSeat } from "./seats";

const CHECK_MS = 4000;
/** A game that was last opened longer ago than this is looked at once, and not watched. */
const RECENT_MS = 3600_000;

/** Offer one, or accept it, and go to its table. */
export async function rematch(id: string): Promise<void> {
  const { token = "", invite } = savedSeats.get()[id] ?? {};
  const again = await call<Schemas["Rematch"]>(`/tables/${id}/rematch`, token, {});
  saveSeat(again.id, token, invite);
  navigate(`/table/${again.id}`);
}

async function isOffered(id: string): Promise<boolean> {
  const token = savedSeats.get()[id]?.token;
  const { rematch } = await call<Room>(`/tables/${id}/room`, token);
  if (!rematch || rematch in savedSeats.get()) return false;
  const again = await call<TableState>(`/tables/${rematch}`, token);
  return !again.cancelled && !again.result;
}

/**
 * Whether a friend has offered a rematch of this game, which this browser has yet to join. A change
 * of `news` is a reason to look at once. A server that is down is simply asked again.
 */
export function useRematchOffer({ id, seats, result }: TableState, news?: unknown): boolean {
  const withFriend = seats.some(({ mine }) => mine) && seats.some((s) => !s.mine && !isBot(s));
  const isRecent = () => Date.now() - (savedSeats.get()[id]?.seen ?? 0) <= RECENT_MS;
  const { data: offered = false } = useQuery({
    queryKey: ["rematch", id, news],
    queryFn: () => isOffered(id),
    enabled: result !== null && withFriend,
    refetchInterval: () => isRecent() && CHECK_MS,
    placeholderData: keepPreviousData,
  });
  return offered;
}
