import { type ComponentType, createContext, use } from "react";
import { useTranslation } from "react-i18next";
import type { Face, Schemas } from "../api/client";
import type { Change } from "./changes";
import type { Published } from "./published/usePublished";
import type { CheckedCards } from "./useCards";
import type { Workspace } from "./workspace";

/** All that the workshop of one card game knows. The checked cards are the player's or a deck's. */
export interface Workshop extends CheckedCards {
  game: string;
  info: Schemas["Workshop"];
  Card: ComponentType<{ face: Face }>;
  workspace: Workspace;
  change(change: Change): void;
  /** The collection in use, once it has been read. */
  published?: Published;
}

export const WorkshopContext = createContext<Workshop | null>(null);

export function useWorkshop(): Workshop {
  const workshop = use(WorkshopContext);
  if (!workshop) throw new Error("This must be inside a workshop.");
  return workshop;
}

/** The workshop's phrases, and then the game's. */
export function usePhrases(game?: string) {
  return useTranslation(["workshop", game ?? use(WorkshopContext)?.game ?? "app"], {
    nsMode: "fallback",
  }).t;
}
