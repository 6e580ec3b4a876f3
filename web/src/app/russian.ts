export { default as complaints } from "./locales/complaints.ru.json";
export { default as phrases } from "./locales/ru.json";
