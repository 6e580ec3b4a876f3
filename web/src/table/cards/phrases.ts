import effects from "@python/effects/phrases/en.json";
import page from "./locales/en.json";

/** What every card game says, unless it has words of its own. */
export const CARD_PHRASES: Record<string, string> = { ...effects, ...page };
