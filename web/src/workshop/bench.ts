import { call, type Schemas, upload } from "../app/api";
import { Stored } from "../app/stored";

/** A card as a row of a set file. */
export type Row = Record<string, string>;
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
}

/** The format of the card text that is typed today. Whatever names none is in the first. */
export const TEXT_FORMAT = 2;

/** All that a player has made for one game. Players' browsers hold this shape. */
export interface Bench {
  decks: Deck[];
  /** The id of the deck that is open. */
  open: string;
  cards: Row[];
  /** The card in the editor, and the name of the one that it will replace. */
  draft: Row;
  replacing: string | null;
  /** The format of the text in `cards` and `draft`. */
  textFormat: number;
}

const benches = new Map<string, Stored<Bench>>();

export function benchOf(game: string): Stored<Bench> {
  const empty = { decks: [], open: "", cards: [], draft: {}, replacing: null, textFormat: 1 };
  const bench = benches.get(game) ?? new Stored<Bench>(`workshop.${game}.1`, empty);
  benches.set(game, bench);
  return bench;
}

/** Some rows, in words that mean today what they meant in their own format. */
export async function migrated(game: string, rows: Row[], format: number): Promise<Row[]> {
  if (format === TEXT_FORMAT || !rows.some(({ text }) => text)) return rows;
  return call(`/workshop/${game}/sets/migrate`, undefined, { rows, format });
}

/** It must be awaited before the player's cards are judged or changed. */
export async function migrateBench(game: string): Promise<void> {
  const stored = benchOf(game);
  while (stored.get().textFormat < TEXT_FORMAT) {
    const old = stored.get();
    const [cards, [draft = {}]] = await Promise.all([
      migrated(game, old.cards, old.textFormat),
      migrated(game, [old.draft], old.textFormat),
    ]);
    // Another tab may have changed it meanwhile.
    if (stored.get() === old)
      stored.update(() => ({ ...old, cards, draft, textFormat: TEXT_FORMAT }));
  }
}

export function addDeck(game: string, deck: Omit<Deck, "id">): void {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  benchOf(game).update((old) => ({ ...old, decks: [{ ...deck, id }, ...old.decks], open: id }));
}

export function keyOf(name = ""): string {
  const plain = name.normalize("NFKC").toLowerCase().replaceAll("ё", "е");
  return plain
    .replace(/[’‘ʼ`´]/g, "'")
    .replace(/\s+/g, " ")
    .trim();
}

/** A new row takes the place of any old one of its name. */
export function merged(old: Row[], fresh: Row[]): Row[] {
  const names = new Set(fresh.map(({ name }) => keyOf(name)));
  return [...old.filter(({ name }) => !keyOf(name) || !names.has(keyOf(name))), ...fresh];
}

export function withCount(stacks: Stack[], name: string, change: number): Stack[] {
  const known = stacks.some(([own]) => own === name) ? stacks : [...stacks, [name, 0] as Stack];
  return known
    .map(([own, count]): Stack => [own, own === name ? count + change : count])
    .filter(([, count]) => count > 0);
}

export function stacksOf(listed: Schemas["Stack"][]): Stack[] {
  return listed.reduce<Stack[]>((stacks, { name, count }) => withCount(stacks, name, count), []);
}

export function textOf({ name, main, side }: Omit<Deck, "id">): string {
  const lines = (stacks: Stack[]) => stacks.map(([name, count]) => `${count} ${name}`);
  const spare = side.length > 0 ? ["", "Sideboard", ...lines(side)] : [];
  return [`# Deck: ${name}`, ...lines(main), ...spare, ""].join("\n");
}

const judged = new WeakMap<Row[], Promise<Schemas["JudgedSet"]>>();

/** The player's own cards, as the server judges them, and the id by which it knows them. */
export function judge(game: string, rows: Row[]) {
  if (rows.length === 0) return Promise.resolve<Schemas["JudgedSet"]>({ id: null, cards: [] });
  const answer = judged.get(rows) ?? call(`/workshop/${game}/sets`, undefined, { rows });
  judged.set(rows, answer);
  answer.catch(() => judged.delete(rows));
  return answer;
}

/** The option of a table that brings the player's own cards to it. */
export async function ownCards(game: string): Promise<{ cards?: string }> {
  await migrateBench(game);
  const { id } = await judge(game, benchOf(game).get().cards);
  return id ? { cards: id } : {};
}

export function uploadDeck(game: string, deck: Deck): Promise<string> {
  return upload(game, "deck", textOf(deck));
}
