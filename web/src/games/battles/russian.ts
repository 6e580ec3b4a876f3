import rules from "@python/games/battles/content/phrases/ru.json";
import empire from "./locales/empire.ru.json";
import page from "./locales/ru.json";
import school from "./locales/school.ru.json";
import setup from "./setup/locales/ru.json";

export const phrases = { ...rules, ...page, ...school, ...empire, ...setup };
