import { type ComponentType, createContext, use } from "react";
import { useTranslation } from "react-i18next";
import type { Face, Schemas } from "../app/api";
import type { Bench } from "./bench";

/** All that the workshop of one card game knows. */
export interface Shop {
  game: string;
  info: Schemas["Workshop"];
  Card: ComponentType<{ face: Face }>;
  bench: Bench;
  change(changes: Partial<Bench>): void;
  /** A verdict on each of the player's own cards. */
  own: Schemas["JudgedSet"];
  /** The cards that a deck may hold: the player's own first. */
  faces: Map<string, Face>;
}

export const ShopContext = createContext<Shop | null>(null);

export function useShop(): Shop {
  const shop = use(ShopContext);
  if (!shop) throw new Error("This must be inside a workshop.");
  return shop;
}

/** The workshop's phrases, and then the game's. */
export function useWords(game?: string) {
  return useTranslation(["workshop", game ?? use(ShopContext)?.game ?? "app"], {
    nsMode: "fallback",
  }).t;
}
