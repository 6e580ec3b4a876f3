import { queryOptions } from "@tanstack/react-query";
import i18next from "i18next";
import { gamesQuery, queryClient } from "../api/queries";
import { addRussian } from "../i18n/phrases";
import type { GameModule } from "../table/gameModule";

const FOLDERS = import.meta.glob<GameModule>("./*/index.ts", { import: "default" });

const folderOf = (id: string) => FOLDERS[`./${id}/index.ts`];

export const hasOwnTable = (id: string) => folderOf(id) !== undefined;

async function loadPlain(id: string): Promise<GameModule> {
  const games = await queryClient.query({ ...gamesQuery, staleTime: "static" });
  const info = games.find((game) => game.id === id);
  if (!info) throw new Error(i18next.t("error.no_page"));
  const { plainGame } = await import("../table/plain");
  return plainGame(info);
}

/** A game's own table, or else the plain one, with its phrases ready for use. */
export async function loadGame(id: string): Promise<GameModule> {
  const module = await (folderOf(id)?.() ?? loadPlain(id));
  i18next.addResourceBundle("en", id, module.phrases);
  await addRussian(id, module.russian);
  return module;
}

/** As `loadGame`, for a page that draws the game's cards. */
export async function loadGameWithArt(id: string): Promise<GameModule> {
  const module = await loadGame(id);
  await module.loadCardArt?.();
  return module;
}

export const gameQuery = (id: string) =>
  queryOptions({ queryKey: ["game", id], queryFn: () => loadGame(id) });
