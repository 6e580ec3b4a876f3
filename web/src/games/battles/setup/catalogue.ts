import { createContext, use } from "react";
import type { Entry } from "./Gallery";
import type { Catalogue } from "./server";

export const CatalogueContext = createContext<Catalogue | null>(null);

export function useCatalogue(): Catalogue {
  const catalogue = use(CatalogueContext);
  if (!catalogue) throw new Error("The catalogue is known only in the setup pages.");
  return catalogue;
}

export function readyArmies({ ready }: Catalogue): Entry[] {
  return ready.map(({ key, name, about, text }) => ({ id: key, name, about, text }));
}

export function readyFields({ battlefields }: Catalogue): Entry[] {
  return battlefields.map(({ key, text, field: { name, about } }) => ({
    id: key,
    name,
    about,
    text,
  }));
}
