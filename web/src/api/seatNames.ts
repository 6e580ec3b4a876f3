import i18next from "i18next";
import type { Schemas } from "./client";

type Seat = Schemas["SeatInfo"];

export const isBot = (seat: Seat | undefined) => seat?.player.startsWith("bot:") ?? false;

/** What a seat is called. It is "You" only where one person is at the screen. */
export function seatName(seats: Seat[], number: number): string {
  const { t } = i18next;
  const seat = seats[number];
  if (isBot(seat)) {
    if (seats.filter(isBot).length > 1) return t("seat.numbered_bot", { number: number + 1 });
    return t("seat.bot", { level: t(`opponent.bot:${seat?.player.split(":")[1]}`) });
  }
  if (seat?.mine && seats.filter(({ mine }) => mine).length === 1) return t("seat.you");
  return seat?.name || t("seat.numbered", { number: number + 1 });
}

/** A phrase may put the same slot first, or later: "You took 2", but "Slime attacked you". */
export function withOpeningCapital(sentence: string): string {
  const pronoun = new RegExp(`^${i18next.t("seat.you_object")}(?!\\p{L})`, "u");
  return sentence.replace(pronoun, i18next.t("seat.you"));
}
