import { Stored } from "../browser/stored";

export const LANGUAGES = { en: "English", ru: "Русский" };
export type Language = keyof typeof LANGUAGES;

const chosen = new Stored("language", { code: "" });
const isKnown = (code: string): code is Language => Object.hasOwn(LANGUAGES, code);
const wishes = [chosen.get().code, ...navigator.languages].map((tag) => tag.slice(0, 2));

/** The player's choice, or else the browser's. It holds for as long as the page does. */
export const language: Language = wishes.find(isKnown) ?? "en";

export function switchTo(code: Language): void {
  chosen.update(() => ({ code }));
  location.reload();
}
