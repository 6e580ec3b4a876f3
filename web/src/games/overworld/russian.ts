import english from "@python/games/overworld/content/phrases/en.json";
import names from "@python/games/overworld/content/phrases/glossary.ru.json";
import rules from "@python/games/overworld/content/phrases/ru.json";
import page from "./locales/ru.json";
import school from "./locales/school.ru.json";

export const phrases: Record<string, string> = { ...rules, ...page, ...school };

const terms = Object.entries(english)
  .filter(([key]) => /^(term|effect)\./.test(key))
  .map(([key, term]) => [term, phrases[key]]);

// An enchanted card is named "Bow of Power", and a sum names its terms.
export const glossary = { ...names, ...Object.fromEntries(terms), of: "·" };
