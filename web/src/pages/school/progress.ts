import { Stored } from "../../browser/stored";

/** The ids of the lessons and puzzles that this browser has done, by game. */
export const progress = new Stored<Record<string, string[]>>("school", {});

export function noteDone(game: string, id: string): void {
  progress.update((all) => ({ ...all, [game]: [...new Set([...(all[game] ?? []), id])] }));
}
