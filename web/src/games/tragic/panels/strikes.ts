import type { Message } from "../../../api/client";

export interface Strike {
  striker: number;
  victim: number;
  /** For those that are summoned in mid-combat, and so are not yet on the table. */
  names: [striker: string, victim: string];
  amount: number;
  fatal: boolean;
}

export interface Moment {
  ag: number;
  strikes: Strike[];
}

/** A preview's events, as the strikes of each moment. The last blow on a unit that dies is fatal. */
export function momentsOf(events: Message[]): Moment[] {
  const moments: Moment[] = [];
  for (const { key, values } of events) {
    const strikes = moments.at(-1)?.strikes;
    if (key === "moment") moments.push({ ag: Number(values.ag), strikes: [] });
    if (key === "strike") {
      strikes?.push({
        striker: Number(values.piece),
        victim: Number(values.other),
        names: [String(values.card), String(values.other_card)],
        amount: Number(values.count),
        fatal: false,
      });
    }
    const blow = key === "dies" && strikes?.findLast(({ victim }) => victim === values.piece);
    if (blow) blow.fatal = true;
  }
  return moments.filter(({ strikes }) => strikes.length > 0);
}
