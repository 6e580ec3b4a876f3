import i18next from "i18next";
import type { Message } from "../../api/client";
import type { SeatNames } from "../../table/gameModule";

const COMMANDER = /^Commander ([1-6])$/;
/** The values that name a piece. Only an event's `card` is the subject of its sentence. */
const SLOTS = ["card", "other_card", "target"];

/** The engine calls a Commander by number, and the table by the name of the player. */
export function named(values: Message["values"], seating: SeatNames) {
  const worded = { ...values };
  for (const slot of SLOTS) {
    const number = COMMANDER.exec(String(values[slot]))?.[1];
    if (!number) continue;
    const seat = Number(number) - 1;
    const pronoun = values.seat === seat ? "seat.yourself" : "seat.you_object";
    const object = (slot !== "card" || values.seat === undefined) && seating.isYou(seat);
    worded[slot] = object ? i18next.t(pronoun, { ns: "tragic" }) : seating.nameOf(seat);
  }
  return worded;
}
