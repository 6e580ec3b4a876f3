import rules from "@python/games/berserk/content/phrases/ru.json";
import { CARD_PHRASES } from "../../table/cards/russian";
import page from "./locales/ru.json";
import school from "./locales/school.ru.json";

export { default as glossary } from "@python/workshop/glossaries/berserk/glossary.ru.json";
export const phrases = { ...CARD_PHRASES, ...rules, ...page, ...school };
