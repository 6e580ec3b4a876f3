import terms from "@python/workshop/glossaries/terms.ru.json";

const FILES = import.meta.glob<object>("@python/**/errors.ru.json", {
  eager: true,
  import: "default",
});

// Types of card, stats, elements and formats arrive as English values, which no card's glossary has.
const TERMS = Object.fromEntries(
  Object.entries(terms).map(([term, word]) => [`value.${term}`, word]),
);

export default Object.assign(TERMS, ...Object.values(FILES)) as Record<string, string>;
