import type { Room, Schemas } from "../../api/client";
import { isBot } from "../../api/seatNames";

export type Presence = "bot" | "standing_bot" | "empty" | "here" | "away" | "gone";

export function presenceOf(seat: Schemas["SeatInfo"], number: number, room?: Room): Presence {
  if (isBot(seat)) return "bot";
  if (seat.stand_in) return "standing_bot";
  if (!seat.taken) return "empty";
  if (seat.mine || !room || room.connected.includes(number)) return "here";
  return room.gone.includes(number) ? "gone" : "away";
}
