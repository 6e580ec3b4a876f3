import { Stored } from "../../browser/stored";

/** Older tables' drafts make room for newer ones. */
const MOST_TABLES = 10;

interface Unsent {
  table: string;
  step: number;
  draft: unknown;
}

const drafts = new Stored<{ tables: Unsent[] }>("drafts", { tables: [] });

/** One step of one table. */
interface Moment {
  id: string;
  step: number;
}

/** Keep what the player has chosen and not yet confirmed, so that it outlasts a reload. */
export function keepUnsent({ id, step }: Moment, draft: unknown): void {
  drafts.update(({ tables }) => {
    const others = tables.filter(({ table }) => table !== id);
    return { tables: [{ table: id, step, draft }, ...others].slice(0, MOST_TABLES) };
  });
}

/** What was kept for this very step. A step has one question, so the caller knows its shape. */
export function unsentAt<T>({ id, step }: Moment): T | undefined {
  const kept = drafts.get().tables.find(({ table }) => table === id);
  return kept?.step === step ? (kept.draft as T) : undefined;
}
