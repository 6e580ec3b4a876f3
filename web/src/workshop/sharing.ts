import type { Deck, Row, Stack } from "./workspace";

/** A deck, with those of its cards that are not bundled. It travels whole in its link. */
export interface Shared {
  deck: Omit<Deck, "id">;
  cards: Row[];
  textFormat: number;
}

export function packed({ deck, cards, textFormat }: Shared): string {
  const { name, format, main, side, collection } = deck;
  const json = JSON.stringify({ name, format, main, side, collection, cards, textFormat });
  const bytes = new TextEncoder().encode(json);
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

const isText = (value: unknown) => typeof value === "string";
const isStack = (stack: Stack) => isText(stack[0]) && Number.isInteger(stack[1]) && stack[1] > 0;

/** Nothing, if the link was cut short or is not one of ours. */
export function unpacked(text: string): Shared | undefined {
  try {
    const letters = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(letters, (letter) => letter.charCodeAt(0));
    const link = JSON.parse(new TextDecoder().decode(bytes));
    const { name, format, main, side, collection, cards, textFormat = 1 } = link;
    const sound =
      Number.isInteger(textFormat) &&
      textFormat > 0 &&
      [name, format, collection ?? ""].every(isText) &&
      [main, side].every((stacks) => stacks.every(isStack)) &&
      cards.every((row: Row) => Object.values(row).every(isText) && isText(row.name));
    return sound
      ? { deck: { name, format, main, side, collection }, cards, textFormat }
      : undefined;
  } catch {
    return undefined;
  }
}
