import effects from "@python/effects/phrases/ru.json";
import page from "./locales/ru.json";

export const CARD_PHRASES: Record<string, string> = { ...effects, ...page };
