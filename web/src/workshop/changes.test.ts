import { expect, test } from "vitest";
import {
  addingDeck,
  type Change,
  discardingDraft,
  importing,
  removingCard,
  removingDeck,
  restoring,
  saving,
  typing,
} from "./changes";
import { EMPTY, linked, rowOf, upgraded, type Workspace } from "./workspace";

const after = (workspace: Workspace, ...changes: Change[]) =>
  changes.reduce((now, change) => linked(change(now)), workspace);
const undone = (workspace: Workspace) =>
  after(workspace, restoring(workspace.removed[0]?.id ?? ""));

const small = { id: "a", name: "Twin", cost: "1" };
const large = { id: "b", name: "twin", cost: "2" };
const workspace = after(
  { ...EMPTY, cards: [small, large] },
  addingDeck({
    name: "Twins",
    format: "sealed",
    main: [["Twin", 2]],
    side: [["Twin", 1]],
    pool: ["Twin", "Pif"],
  }),
);

test("a deck follows its own card to a new name, and not that card's namesake", () => {
  expect(after(workspace, saving({ ...large, name: "Other" })).decks).toEqual(workspace.decks);
  expect(after(workspace, saving({ ...small, name: " Only  Child" })).decks[0]).toMatchObject({
    main: [["Only Child", 2]],
    side: [["Only Child", 1]],
    pool: ["Only Child", "Pif"],
    ids: { "Only Child": "a" },
  });
});

test("a removed deck follows a card too, and a deck that came with the name does not", () => {
  const id = workspace.open;
  const renamed = after(workspace, removingDeck(id), saving({ ...small, name: "Solo" }));
  expect(undone(renamed).decks[0]?.main).toEqual([["Solo", 2]]);

  const main: [string, number][] = [["Twin", 3]];
  const shared = addingDeck({ name: "", format: "", main, side: [], cards: [{ name: "Twin" }] });
  expect(after(workspace, shared, saving({ ...small, name: "Solo" })).decks[0]?.main).toEqual(main);
});

test("a removed card comes back with its draft and its decks, and its namesake stays", () => {
  const draft = { ...small, cost: "9" };
  const removed = after(workspace, typing(draft), removingCard("a"));
  expect([removed.cards, removed.drafts]).toEqual([[large], []]);
  expect(undone(removed)).toMatchObject({
    cards: [large, small],
    drafts: [draft],
    decks: workspace.decks,
    removed: [],
  });
});

test("a deck waits for its removed card, unless a new one takes the name", () => {
  const removed = after(workspace, removingCard("a"));
  expect(undone(after(removed, saving({ ...large, name: "Other" }))).decks).toEqual(
    workspace.decks,
  );
  const heir = { id: "c", name: "Twin" };
  const renamed = after(removed, saving(heir), saving({ ...heir, name: "Heir" }));
  expect(renamed.decks[0]?.main).toEqual([["Heir", 2]]);
});

test("a cleared draft comes back, and what was typed in its place can be had again", () => {
  const [first, second] = [
    { ...small, cost: "8" },
    { ...small, cost: "9" },
  ];
  const back = undone(after(workspace, typing(first), discardingDraft("a"), typing(second)));
  expect(back.drafts).toEqual([first]);
  expect(undone(back).drafts).toEqual([second]);
});

test.each([false, true])("an import keeps ids and drafts, and is undone (alone: %s)", (alone) => {
  const draft = { ...large, cost: "7" };
  const rows = [{ name: "Twin", cost: "5" }, { name: "New" }];
  const done = after(workspace, typing(draft), importing(rows, alone));
  expect(done.cards.map(rowOf)).toEqual([rows[0], ...(alone ? [] : [rowOf(large)]), rows[1]]);
  expect([done.cards[0]?.id, done.drafts]).toEqual(["a", [draft]]);
  expect(undone(done).cards).toEqual(expect.arrayContaining([small, large]));
});

test("a workspace with no ids gets the same ones each time, and its draft finds its card", () => {
  const cards = [rowOf(small), { name: "Twin", cost: "2", text: "Dash." }];
  const draft = { name: "Twins", cost: "2", text: "Dash." };
  const old = { ...EMPTY, cards, draft, replacing: "Twin" } as Workspace;
  const fresh = upgraded(old);
  expect(new Set(fresh.cards.map(({ id }) => id)).size).toBe(2);
  expect(fresh.drafts).toEqual([{ ...draft, id: fresh.cards[1]?.id }]);
  expect([upgraded(old), upgraded(fresh)]).toEqual([fresh, fresh]);
});

test("what a tab of the first shape adds later is taken in beside the rest", () => {
  const fresh = after(upgraded({ ...EMPTY, cards: [rowOf(small)] } as Workspace), typing(large));
  const cards = [...fresh.cards, rowOf(small)];
  const both = upgraded({ ...fresh, cards, draft: { name: "Twin" }, replacing: null } as Workspace);
  expect(new Set([...both.cards, ...both.drafts].map(({ id }) => id)).size).toBe(4);
});
