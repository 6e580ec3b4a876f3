import { queryOptions } from "@tanstack/react-query";
import i18next from "i18next";
import { addRussian } from "../i18n/phrases";
import type { GameModule } from "../table/gameModule";

const FOLDERS = import.meta.glob<GameModule>("./*/index.ts", { import: "default" });

export async function loadGame(id: string): Promise<GameModule> {
  const load = FOLDERS[`./${id}/index.ts`];
  if (!load) throw new Error(i18next.t("error.no_page"));
  const module = await load();
  i18next.addResourceBundle("en", id, module.phrases);
  await addRussian(id, module.russian);
  return module;
}

export const gameQuery = (id: string) =>
  queryOptions({ queryKey: ["game", id], queryFn: () => loadGame(id) });
