/** A card as a row of a set file. */
export type Row = Record<string, string>;
/** One of the player's cards. Its id outlasts any change of its name. */
export type OwnCard = Row & { id: string };
export type Stack = [name: string, count: number];

export interface Deck {
  id: string;
  name: string;
  format: string;
  /** With its hero. */
  main: Stack[];
  side: Stack[];
  /** The cards that its boosters held. */
  pool?: string[];
  /** For each of its names that is one of the player's cards, that card's id. */
  ids?: Record<string, string>;
  /** The cards that came with it, from a link or a file. No other deck has them. */
  cards?: Row[];
  /** The name of the collection that it is made from. Then it has none of the player's cards. */
  collection?: string;
}

/** A card database that the server keeps for this player. */
export interface KnownCollection {
  id: string;
  name: string;
}

/** A text for a published card. `typed` is the text as its owner wrote it. */
export type Rewording = Row & { id: string; hash: string };

/** What one change took away, kept so that it can be brought back. */
export interface Removal {
  id: string;
  cards: OwnCard[];
  drafts: OwnCard[];
  decks: Deck[];
}

/** All that a player has made for one game. Players' browsers store this shape. */
export interface Workspace {
  decks: Deck[];
  /** The id of the deck that is open. */
  open: string;
  cards: OwnCard[];
  /** What is typed and not saved, each under the id of the card that it changes or will be. */
  drafts: OwnCard[];
  /** The id of the card or draft in the editor. */
  editing: string;
  /** A deck list that is typed and not yet imported. */
  pasted: string;
  /** The latest first. */
  removed: Removal[];
  /** The format of the text of every card here. */
  textFormat: number;
  collections: KnownCollection[];
  /** The name of the collection that a new deck is made from, if any. */
  collection: string;
  rewordings: Rewording[];
  /** By the id of a published card, a text for it that is typed and not saved. */
  retyped: Record<string, string>;
  /** The ids of the cards whose missing texts the player would not type in. */
  declined: string[];
}

export const EMPTY: Workspace = {
  decks: [],
  open: "",
  cards: [],
  drafts: [],
  editing: "",
  pasted: "",
  removed: [],
  textFormat: 1,
  collections: [],
  collection: "",
  rewordings: [],
  retyped: {},
  declined: [],
};

/** In its first shape, a workspace had no ids, and one draft with the name of the card it changed. */
type FirstShape = { draft?: Row; replacing?: string | null };

/** It gives every tab the same ids, so nothing need be written until something changes. */
export function upgraded({
  draft = {},
  replacing,
  ...workspace
}: Workspace & FirstShape): Workspace {
  const binned = workspace.removed.flatMap(({ cards, drafts }) => [...cards, ...drafts]);
  const taken = new Set([...workspace.cards, ...workspace.drafts, ...binned].map(({ id }) => id));
  function idFor({ name }: Row): string {
    let number = 1;
    while (taken.has(`${keyOf(name)}#${number}`)) number++;
    taken.add(`${keyOf(name)}#${number}`);
    return `${keyOf(name)}#${number}`;
  }
  const cards = workspace.cards.map((card) => (card.id ? card : { ...card, id: idFor(card) }));
  if (Object.keys(draft).length === 0) return linked({ ...workspace, cards });

  const likeness = (card: Row) => Object.keys(draft).filter((c) => card[c] === draft[c]).length;
  const [changed] = cards
    .filter(({ id, name = "" }) => name === replacing && !workspace.drafts.some((d) => d.id === id))
    .sort((one, other) => likeness(other) - likeness(one));
  const editing = changed?.id ?? idFor(draft);
  const typed = changed && isSame(changed, draft) ? [] : [{ ...draft, id: editing }];
  return linked({ ...workspace, cards, drafts: [...workspace.drafts, ...typed], editing });
}

/** Each deck holds on to the cards that its names mean, even while one is removed. */
export function linked(workspace: Workspace): Workspace {
  const find = finder(workspace.cards);
  const binned = workspace.removed.flatMap(({ cards }) => cards);
  const kept = new Set([...workspace.cards, ...binned].map(({ id }) => id));
  const decks = workspace.decks.map((deck) => {
    const ids = namesIn(deck).flatMap((name) => {
      const held = deck.ids?.[name];
      const id = held && kept.has(held) ? held : find(deck, name)?.id;
      return id ? [[name, id]] : [];
    });
    return { ...deck, ids: Object.fromEntries(ids) };
  });
  return { ...workspace, decks };
}

/** Gives the one of the player's cards that a name means in a deck. */
export function finder(rows: OwnCard[]): (deck: Deck, name: string) => OwnCard | undefined {
  const cards = rows.filter((row) => !isKeyword(row));
  const byId = new Map(cards.map((card) => [card.id, card]));
  const byName = new Map(cards.toReversed().map((card) => [keyOf(card.name), card]));
  return (deck, name) => {
    const key = keyOf(name);
    if (deck.collection || deck.cards?.some((row) => rowKey(row) === key)) return undefined;
    return byId.get(deck.ids?.[name] ?? "") ?? byName.get(key);
  };
}

export function namesIn({ main, side, pool = [] }: Omit<Deck, "id">): string[] {
  return [...new Set([...[...main, ...side].map(([name]) => name), ...pool])];
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

export function rowOf({ id: _, ...row }: Row): Row {
  return row;
}

export function isSame(one: Row, other: Row): boolean {
  const columns = Object.keys(rowOf({ ...one, ...other }));
  return columns.every((column) => (one[column] ?? "") === (other[column] ?? ""));
}

export function keyOf(name = ""): string {
  const plain = name.normalize("NFKC").toLowerCase().replaceAll("ё", "е");
  return plain
    .replace(/[’‘ʼ`´]/g, "'")
    .replace(/\s+/g, " ")
    .trim();
}

export const KEYWORD = "keyword";
const KEYWORD_TYPES = [KEYWORD, "keywords", "ключевое слово", "ключевая способность"];

/** Whether a row defines a keyword for the set's cards, and so is not a card itself. */
export function isKeyword({ type }: Row): boolean {
  return KEYWORD_TYPES.includes(keyOf(type));
}

/** What two rows of a set may not share. A keyword may have the name of a card. */
export function rowKey(row: Row): string {
  return isKeyword(row) ? `\n${keyOf(row.name)}` : keyOf(row.name);
}

export function withCount(stacks: Stack[], name: string, change: number): Stack[] {
  const known = stacks.some(([own]) => own === name) ? stacks : [...stacks, [name, 0] as Stack];
  return known
    .map(([own, count]): Stack => [own, own === name ? count + change : count])
    .filter(([, count]) => count > 0);
}

/** One stack for each name. */
export function stacksOf(listed: { name: string; count: number }[]): Stack[] {
  return listed.reduce<Stack[]>((stacks, { name, count }) => withCount(stacks, name, count), []);
}
