export { default as glossary } from "./locales/glossary.ru.json";
export { default as phrases } from "./locales/ru.json";
