import { type ComponentType, createContext, use } from "react";
import { useTranslation } from "react-i18next";
import type { Face, Schemas } from "../api/client";
import type { Change } from "./changes";
import type { Judged } from "./useCards";
import type { Bench } from "./workspace";

/** All that the workshop of one card game knows. The cards judged are the player's or a deck's. */
export interface Shop extends Judged {
  game: string;
  info: Schemas["Workshop"];
  Card: ComponentType<{ face: Face }>;
  bench: Bench;
  change(change: Change): void;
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
