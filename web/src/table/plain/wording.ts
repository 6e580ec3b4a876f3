import type { Message } from "../../api/client";

/** A key as words: "cards_left" is "Cards left". */
export function readable(key: string): string {
  const words = key.replaceAll("_", " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** A message that has no phrase, as its key and its values: "Player 1: Take (count 2)". */
export function spellOut({ key, values: { seat: _, ...values } }: Message, player: string): string {
  const name = readable(key.slice(key.indexOf(".") + 1));
  const details = Object.entries(values).map(([key, value]) => `${key} ${value}`);
  return `${player && `${player}: `}${name}${details.length > 0 ? ` (${details.join(", ")})` : ""}`;
}

/** A view's keys arrive sorted, so they take the order of their `view.KEY` phrases. The rest follow. */
export function inPhraseOrder<T>(facts: [string, T][], phrases: object): [string, T][] {
  const keys = Object.keys(phrases);
  const place = (key: string) =>
    `view.${key}` in phrases ? keys.indexOf(`view.${key}`) : keys.length;
  return [...facts].sort(([one], [other]) => place(one) - place(other));
}
