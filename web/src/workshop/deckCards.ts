// Which cards a deck's names mean: on screen, in a file, and at a table with other decks.
import { call, type Schemas } from "../api/client";
import { publishedCards } from "./published/collections";
import {
  checkCards,
  migrateWorkspace,
  ownCards,
  TEXT_FORMAT,
  textOf,
  uploadDeck,
  workspaceOf,
} from "./storage";
import {
  type Deck,
  finder,
  isKeyword,
  keyOf,
  namesIn,
  type OwnCard,
  type Row,
  rowKey,
  rowOf,
  stacksOf,
} from "./workspace";

/** Those that it has apart from the player's set: what it came with, and any second of a name. */
function apart(deck: Deck, own: OwnCard[]): Row[] {
  const find = finder(own);
  const seconds = namesIn(deck).flatMap((name) => {
    const card = find(deck, name);
    return card && card !== find({ ...deck, ids: {} }, name) ? [card] : [];
  });
  return [...(deck.cards ?? []), ...seconds];
}

/** All that a deck may hold besides the bundled set. Its own come first, and so win a name. */
export function cardsFor(deck: Deck, own: OwnCard[]): Row[] {
  if (deck.collection) return [];
  const first = apart(deck, own);
  const names = new Set(first.map(rowKey));
  return [...first, ...own.filter((row) => !names.has(rowKey(row)))];
}

/** Those of some cards that a deck holds, one for each name. */
export function heldBy({ main, side }: Omit<Deck, "id">, cards: Row[]): Row[] {
  const names = new Set([...main, ...side].map(([name]) => keyOf(name)));
  return cards.filter((row) => names.delete(rowKey(row)));
}

/** Those, and the rows that their texts may need. */
export function usedBy(deck: Omit<Deck, "id">, cards: Row[]): Row[] {
  const held = heldBy(deck, cards);
  // Only the server can tell which keywords a text uses, so all of them go with it.
  const keywords = held.some(({ text }) => text) ? cards.filter(isKeyword) : [];
  return [...held, ...keywords, ...ofNamedClasses([...held, ...keywords], cards)].map(rowOf);
}

/** A text may name a class only if its set has a card of it. Russian changes a word's ending. */
function ofNamedClasses(held: Row[], cards: Row[]): Row[] {
  const classesOf = (row: Row) => keyOf(row.class).match(/\p{L}+/gu) ?? [];
  const texts = keyOf(held.map(({ text }) => text).join(" "));
  const known = new Set(held.flatMap(classesOf));
  return cards.filter((row) => {
    const named = classesOf(row).filter(
      (word) => !known.has(word) && texts.includes(word.slice(0, Math.max(word.length - 2, 3))),
    );
    for (const word of named) known.add(word);
    return named.length > 0;
  });
}

/** A deck as the server is asked about it: its list, and the id of its set. */
export async function sent(game: string, deck: Deck): Promise<Schemas["OwnDeck"]> {
  if (deck.collection) {
    return { text: textOf(deck), cards: await publishedCards(game, deck.collection) };
  }
  await migrateWorkspace(game);
  const { id } = await checkCards(game, cardsFor(deck, workspaceOf(game).get().cards));
  return { text: textOf(deck), cards: id };
}

/** A deck's own cards are nowhere else, so they go in its file, as comments. */
export function exported(deck: Deck, own: OwnCard[]): string {
  const lines = usedBy(deck, apart(deck, own)).map(
    (row) => `# Card, text format ${TEXT_FORMAT}: ${JSON.stringify(row)}\n`,
  );
  return textOf(deck) + lines.join("");
}

export function relisted(deck: Deck, { main, side }: Schemas["DeckList"]): Deck {
  return { ...deck, main: stacksOf(main), side: stacksOf(side) };
}

/** Uploads some decks that are made from one collection. */
export async function fromCollection(game: string, collection: string, decks: Deck[]) {
  const cards = await publishedCards(game, collection);
  return { cards, decks: await Promise.all(decks.map((deck) => uploadDeck(game, deck))) };
}

/** A guest's list names their cards, so that the texts which they typed in come to the table. */
export function withTypedTexts(deck: Deck, cards?: string | null): string {
  return textOf(deck) + (deck.collection ? `# Texts: ${cards}\n` : "");
}

/** Uploads some decks, and one set with the player's cards and all of theirs. */
export async function forOneTable(
  game: string,
  decks: Deck[],
): Promise<{ cards?: string; decks: string[] }> {
  let { cards } = await ownCards(game);
  const own = workspaceOf(game).get().cards;
  const bringing = decks.filter(
    (deck) => deck.collection || usedBy(deck, apart(deck, own)).length > 0,
  );
  let lists: Schemas["DeckList"][] = [];
  if (bringing.length > 0) {
    const body = { cards, decks: await Promise.all(bringing.map((deck) => sent(game, deck))) };
    const all = await call<Schemas["MergedDecks"]>(
      `/workshop/${game}/decks/gather`,
      undefined,
      body,
    );
    [cards, lists] = [all.cards ?? undefined, all.decks];
  }
  const uploads = decks.map((deck) => {
    const list = lists[bringing.indexOf(deck)];
    return uploadDeck(game, list ? relisted(deck, list) : deck);
  });
  return { cards, decks: await Promise.all(uploads) };
}
