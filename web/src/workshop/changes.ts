// What a player can do to a bench. Where storage is full a change is applied again and again, so
// it makes its ids beforehand.
import {
  type Bench,
  type Deck,
  isSame,
  keyOf,
  newId,
  type OwnCard,
  type Removal,
  type Row,
  type Stack,
  stacksOf,
} from "./workspace";

export type Change = (bench: Bench) => Bench;

const MOST_REMOVALS = 50;

const without = <T extends { id: string }>(things: T[], id: string) =>
  things.filter((thing) => thing.id !== id);
const only = <T extends { id: string }>(things: T[], id: string) =>
  things.filter((thing) => thing.id === id);

export const setting =
  (values: Partial<Pick<Bench, "open" | "editing" | "pasted" | "removed">>): Change =>
  (bench) => ({ ...bench, ...values });

export function addingDeck(deck: Omit<Deck, "id">): Change {
  const id = newId();
  return (bench) => ({ ...bench, decks: [{ ...deck, id }, ...bench.decks], open: id });
}

export const revisingDeck =
  (id: string, changes: Partial<Deck>): Change =>
  (bench) => ({
    ...bench,
    decks: bench.decks.map((deck) => (deck.id === id ? { ...deck, ...changes } : deck)),
  });

/** A draft that says no more than its card does is not kept. */
export const typing =
  (draft: OwnCard): Change =>
  (bench) => {
    const [saved = {}] = only(bench.cards, draft.id);
    const drafts = [...without(bench.drafts, draft.id), ...(isSame(saved, draft) ? [] : [draft])];
    return { ...bench, drafts, editing: draft.id };
  };

/** Of two cards with one name the earlier plays, so one that takes a new name goes last. */
export function withSaved(cards: OwnCard[], card: OwnCard): OwnCard[] {
  const [old] = only(cards, card.id);
  const stays = old && ["name", "name_ru"].every((c) => keyOf(old[c]) === keyOf(card[c]));
  return stays
    ? cards.map((one) => (one === old ? card : one))
    : [...without(cards, card.id), card];
}

export const saving =
  (card: OwnCard): Change =>
  (bench) => ({
    ...withCards(bench, withSaved(bench.cards, card)),
    drafts: without(bench.drafts, card.id),
    editing: "",
  });

/** A row takes the id and the place of the card of its name. `alone` removes all the others. */
export function importing(rows: Row[], alone: boolean): Change {
  const [removal, fresh] = [newId(), rows.map((row): OwnCard => ({ ...row, id: newId() }))];
  return (bench) => {
    const successors = successorsOf(bench.cards, fresh);
    const heirs = new Set(successors.values());
    const kept = bench.cards.flatMap((card) => {
      const row = successors.get(card);
      return row ? [{ ...row, id: card.id }] : alone ? [] : [card];
    });
    const lost = bench.cards.filter((card) => {
      const row = successors.get(card);
      return row ? !isSame(row, card) : alone;
    });
    const cards = [...kept, ...fresh.filter((row) => !heirs.has(row))];
    return binning(withCards(bench, cards), { id: removal, cards: lost });
  };
}

/** Which row replaces which card. Namesakes are paired off in order. */
export function successorsOf<T extends Row>(cards: OwnCard[], rows: T[]): Map<OwnCard, T> {
  const waiting = new Map<string, T[]>();
  for (const row of rows.filter(({ name }) => keyOf(name))) {
    waiting.set(keyOf(row.name), [...(waiting.get(keyOf(row.name)) ?? []), row]);
  }
  return new Map(
    cards.flatMap((card) => {
      const row = waiting.get(keyOf(card.name))?.shift();
      return row ? [[card, row] as const] : [];
    }),
  );
}

export function discardingDraft(id: string): Change {
  const removal = newId();
  return (bench) =>
    binning(
      { ...bench, drafts: without(bench.drafts, id), editing: "" },
      { id: removal, drafts: only(bench.drafts, id) },
    );
}

export function removingCard(id: string): Change {
  const removal = newId();
  return (bench) =>
    binning(
      { ...bench, cards: without(bench.cards, id), drafts: without(bench.drafts, id), editing: "" },
      { id: removal, cards: only(bench.cards, id), drafts: only(bench.drafts, id) },
    );
}

export function removingDeck(id: string): Change {
  const removal = newId();
  return (bench) => {
    const decks = without(bench.decks, id);
    const rest = { ...bench, decks, open: decks[0]?.id ?? "" };
    return binning(rest, { id: removal, decks: only(bench.decks, id) });
  };
}

/** Any later version that it displaces is removed in its turn, and so can be had again. */
export function restoring(id: string): Change {
  const removal = newId();
  return (bench) => {
    const [back] = only(bench.removed, id);
    if (!back) return bench;
    const [cards, displaced] = restored(bench.cards, back.cards);
    const [drafts, overtyped] = restored(bench.drafts, back.drafts);
    const whole = {
      ...bench,
      decks: [...back.decks, ...bench.decks],
      open: back.decks[0]?.id ?? bench.open,
      drafts,
      editing: back.drafts[0]?.id ?? bench.editing,
      removed: without(bench.removed, id),
    };
    return binning(withCards(whole, cards), { id: removal, cards: displaced, drafts: overtyped });
  };
}

function restored(now: OwnCard[], back: OwnCard[]): [all: OwnCard[], displaced: OwnCard[]] {
  const all = new Map([...now, ...back].map((card) => [card.id, card]));
  return [[...all.values()], now.filter((card) => !isSame(card, all.get(card.id) ?? card))];
}

function binning(bench: Bench, taken: Partial<Removal> & { id: string }): Bench {
  const removal = { cards: [], drafts: [], decks: [], ...taken };
  if (removal.cards.length + removal.drafts.length + removal.decks.length === 0) return bench;
  return { ...bench, removed: [removal, ...bench.removed].slice(0, MOST_REMOVALS) };
}

/**
 * Each deck, a removed one too, follows its cards to their new names. One whose card is gone waits
 * for it to come back, unless a new card takes that name.
 */
function withCards(bench: Bench, cards: OwnCard[]): Bench {
  const before = new Map(bench.cards.map(({ id, name }) => [id, keyOf(name)]));
  const after = new Map(cards.map((card) => [card.id, card]));
  const named = cards.filter(({ id, name }) => before.get(id) !== keyOf(name));
  const newcomers = new Map(named.map((card) => [keyOf(card.name), card]));

  function followed(deck: Deck): Deck {
    const moves = new Map(
      Object.entries(deck.ids ?? {}).flatMap(([old, held]) => {
        const card = after.get(held) ?? newcomers.get(keyOf(old));
        const name = card?.name?.normalize("NFC").replace(/\s+/g, " ").trim();
        return card && name ? [[old, { id: card.id, name }] as const] : [];
      }),
    );
    if (moves.size === 0) return deck;
    const moved = (name: string) => moves.get(name)?.name ?? name;
    const restacked = (stacks: Stack[]) =>
      stacksOf(stacks.map(([name, count]) => ({ name: moved(name), count })));
    const ids = Object.fromEntries([...moves.values()].map(({ id, name }) => [name, id]));
    return {
      ...deck,
      main: restacked(deck.main),
      side: restacked(deck.side),
      pool: deck.pool?.map(moved),
      ids: { ...deck.ids, ...ids },
    };
  }

  const removed = bench.removed.map((one) => ({ ...one, decks: one.decks.map(followed) }));
  return { ...bench, cards, decks: bench.decks.map(followed), removed };
}
