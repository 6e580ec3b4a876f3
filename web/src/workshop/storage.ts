import { call, fetchFile, type Schemas, upload } from "../api/client";
import { queryClient } from "../api/queries";
import { Stored } from "../browser/stored";
import type { Change } from "./changes";
import {
  type Deck,
  EMPTY,
  linked,
  type Row,
  rowOf,
  type Stack,
  upgraded,
  type Workspace,
} from "./workspace";

/** The format of the card text that is typed today. Whatever names none is in the first. */
export const TEXT_FORMAT = 2;
const CHECK_KEPT_MS = 60_000;

/** Each change starts from what storage holds, so that no tab writes over another's work. */
function storedWorkspace(game: string): Stored<Workspace> {
  /** Those that storage had no room for. They are made again on whatever another tab writes. */
  let pending: Change[] = [];

  class StoredWorkspace extends Stored<Workspace> {
    override saved(): Workspace {
      return pending.reduce((workspace, change) => change(workspace), upgraded(super.saved()));
    }

    override update(change: Change): void {
      pending.push((workspace) => linked(change(workspace)));
      super.update(() => this.saved());
    }

    protected override write(json: string): void {
      super.write(json);
      pending = [];
    }
  }

  addEventListener("beforeunload", (event) => pending.length > 0 && event.preventDefault());
  return new StoredWorkspace(`workshop.${game}.1`, EMPTY);
}

const workspaces = new Map<string, Stored<Workspace>>();

export function workspaceOf(game: string): Stored<Workspace> {
  const workspace = workspaces.get(game) ?? storedWorkspace(game);
  workspaces.set(game, workspace);
  return workspace;
}

/** Some rows, in words that mean today what they meant in their own format. */
export async function migrated<T extends Row>(
  game: string,
  rows: T[],
  format: number,
): Promise<T[]> {
  if (format === TEXT_FORMAT || !rows.some(({ text }) => text)) return rows;
  // Not by `call`, which would take a copy's borrowed Russian name for its own.
  const answer = await fetchFile(`/workshop/${game}/sets/migrate`, { rows, format });
  return JSON.parse(await answer.text());
}

/** It must be awaited before the player's cards are checked or changed. */
export async function migrateWorkspace(game: string): Promise<void> {
  const stored = workspaceOf(game);
  const written = ({ cards, drafts, textFormat }: Workspace) =>
    JSON.stringify([cards, drafts, textFormat]);
  while (stored.get().textFormat < TEXT_FORMAT) {
    const old = stored.get();
    const [cards, drafts] = await Promise.all([
      migrated(game, old.cards, old.textFormat),
      migrated(game, old.drafts, old.textFormat),
    ]);
    // Another tab may have changed it meanwhile.
    stored.update((now) =>
      written(now) === written(old) ? { ...now, cards, drafts, textFormat: TEXT_FORMAT } : now,
    );
  }
}

export function textOf({ name, format, main, side }: Omit<Deck, "id">): string {
  const lines = (stacks: Stack[]) => stacks.map(([name, count]) => `${count} ${name}`);
  const spare = side.length > 0 ? ["", "Sideboard", ...lines(side)] : [];
  return [`# Deck: ${name}`, `# Format: ${format}`, ...lines(main), ...spare, ""].join("\n");
}

/** Some cards, as the server checks them, and the id by which it knows the valid ones. */
export function checkCards(game: string, cards: Row[]): Promise<Schemas["CheckedSet"]> {
  if (cards.length === 0) return Promise.resolve({ id: null, cards: [] });
  const rows = cards.map(rowOf);
  return queryClient.query({
    queryKey: ["set", game, rows],
    queryFn: () => call<Schemas["CheckedSet"]>(`/workshop/${game}/sets`, undefined, { rows }),
    staleTime: "static",
    gcTime: CHECK_KEPT_MS,
  });
}

/** The option of a table that brings the player's own cards to it. */
export async function ownCards(game: string): Promise<{ cards?: string }> {
  await migrateWorkspace(game);
  const { id } = await checkCards(game, workspaceOf(game).get().cards);
  return id ? { cards: id } : {};
}

export function uploadDeck(game: string, deck: Deck): Promise<string> {
  return upload(game, "deck", textOf(deck));
}
