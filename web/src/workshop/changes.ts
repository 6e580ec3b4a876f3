// What a player can do to a workspace. Where storage is full a change is applied again and again, so
// it makes its ids beforehand.
import {
  type Deck,
  isKeyword,
  isSame,
  keyOf,
  newId,
  type OwnCard,
  type Removal,
  type Row,
  rowKey,
  type Stack,
  stacksOf,
  type Workspace,
} from "./workspace";

export type Change = (workspace: Workspace) => Workspace;

const MOST_REMOVALS = 50;

const without = <T extends { id: string }>(things: T[], id: string) =>
  things.filter((thing) => thing.id !== id);
const only = <T extends { id: string }>(things: T[], id: string) =>
  things.filter((thing) => thing.id === id);

export const setting =
  (
    values: Partial<Pick<Workspace, "open" | "editing" | "pasted" | "removed" | "collection">>,
  ): Change =>
  (workspace) => ({ ...workspace, ...values });

export function addingDeck(deck: Omit<Deck, "id">): Change {
  const id = newId();
  return (workspace) => ({ ...workspace, decks: [{ ...deck, id }, ...workspace.decks], open: id });
}

export const revisingDeck =
  (id: string, changes: Partial<Deck>): Change =>
  (workspace) => ({
    ...workspace,
    decks: workspace.decks.map((deck) => (deck.id === id ? { ...deck, ...changes } : deck)),
  });

/** A draft that says no more than its card does is not kept. */
export const typing =
  (draft: OwnCard): Change =>
  (workspace) => {
    const [saved = {}] = only(workspace.cards, draft.id);
    const drafts = [
      ...without(workspace.drafts, draft.id),
      ...(isSame(saved, draft) ? [] : [draft]),
    ];
    return { ...workspace, drafts, editing: draft.id };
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
  (workspace) => ({
    ...withCards(workspace, withSaved(workspace.cards, card)),
    drafts: without(workspace.drafts, card.id),
    editing: "",
  });

/** A row takes the id and the place of the card of its name. `alone` removes all the others. */
export function importing(rows: Row[], alone: boolean): Change {
  const [removal, fresh] = [newId(), rows.map((row): OwnCard => ({ ...row, id: newId() }))];
  return (workspace) => {
    const successors = successorsOf(workspace.cards, fresh);
    const heirs = new Set(successors.values());
    const kept = workspace.cards.flatMap((card) => {
      const row = successors.get(card);
      return row ? [{ ...row, id: card.id }] : alone ? [] : [card];
    });
    const lost = workspace.cards.filter((card) => {
      const row = successors.get(card);
      return row ? !isSame(row, card) : alone;
    });
    const cards = [...kept, ...fresh.filter((row) => !heirs.has(row))];
    return withRemoval(withCards(workspace, cards), { id: removal, cards: lost });
  };
}

/** Which row replaces which card. Namesakes are paired off in order. */
export function successorsOf<T extends Row>(cards: OwnCard[], rows: T[]): Map<OwnCard, T> {
  const waiting = new Map<string, T[]>();
  for (const row of rows.filter(({ name }) => keyOf(name))) {
    waiting.set(rowKey(row), [...(waiting.get(rowKey(row)) ?? []), row]);
  }
  return new Map(
    cards.flatMap((card) => {
      const row = waiting.get(rowKey(card))?.shift();
      return row ? [[card, row] as const] : [];
    }),
  );
}

export function discardingDraft(id: string): Change {
  const removal = newId();
  return (workspace) =>
    withRemoval(
      { ...workspace, drafts: without(workspace.drafts, id), editing: "" },
      { id: removal, drafts: only(workspace.drafts, id) },
    );
}

export function removingCard(id: string): Change {
  const removal = newId();
  return (workspace) =>
    withRemoval(
      {
        ...workspace,
        cards: without(workspace.cards, id),
        drafts: without(workspace.drafts, id),
        editing: "",
      },
      { id: removal, cards: only(workspace.cards, id), drafts: only(workspace.drafts, id) },
    );
}

export function removingDeck(id: string): Change {
  const removal = newId();
  return (workspace) => {
    const decks = without(workspace.decks, id);
    const rest = { ...workspace, decks, open: decks[0]?.id ?? "" };
    return withRemoval(rest, { id: removal, decks: only(workspace.decks, id) });
  };
}

/** Any later version that it displaces is removed in its turn, and so can be had again. */
export function restoring(id: string): Change {
  const removal = newId();
  return (workspace) => {
    const [back] = only(workspace.removed, id);
    if (!back) return workspace;
    const [cards, displaced] = restored(workspace.cards, back.cards);
    const [drafts, overtyped] = restored(workspace.drafts, back.drafts);
    const whole = {
      ...workspace,
      decks: [...back.decks, ...workspace.decks],
      open: back.decks[0]?.id ?? workspace.open,
      drafts,
      editing: back.drafts[0]?.id ?? workspace.editing,
      removed: without(workspace.removed, id),
    };
    return withRemoval(withCards(whole, cards), {
      id: removal,
      cards: displaced,
      drafts: overtyped,
    });
  };
}

function restored(now: OwnCard[], back: OwnCard[]): [all: OwnCard[], displaced: OwnCard[]] {
  const all = new Map([...now, ...back].map((card) => [card.id, card]));
  return [[...all.values()], now.filter((card) => !isSame(card, all.get(card.id) ?? card))];
}

function withRemoval(workspace: Workspace, taken: Partial<Removal> & { id: string }): Workspace {
  const removal = { cards: [], drafts: [], decks: [], ...taken };
  if (removal.cards.length + removal.drafts.length + removal.decks.length === 0) return workspace;
  return { ...workspace, removed: [removal, ...workspace.removed].slice(0, MOST_REMOVALS) };
}

/**
 * Each deck, a removed one too, follows its cards to their new names. One whose card is gone waits
 * for it to come back, unless a new card takes that name.
 */
function withCards(workspace: Workspace, cards: OwnCard[]): Workspace {
  const before = new Map(workspace.cards.map(({ id, name }) => [id, keyOf(name)]));
  const after = new Map(cards.filter((card) => !isKeyword(card)).map((card) => [card.id, card]));
  const named = cards.filter(({ id, name }) => before.get(id) !== keyOf(name));
  const newcomers = new Map(named.map((card) => [rowKey(card), card]));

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

  const removed = workspace.removed.map((one) => ({ ...one, decks: one.decks.map(followed) }));
  return { ...workspace, cards, decks: workspace.decks.map(followed), removed };
}
