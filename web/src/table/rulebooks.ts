import { language } from "../i18n/language";

const BOOKS = import.meta.glob<string>("../../../docs/rules/**/*.md", { import: "default" });

const bookIn = (folder: string, game: string) => BOOKS[`../../../docs/rules/${folder}${game}.md`];

export const hasRulebook = (game: string) => bookIn("", game) !== undefined;

export async function loadRulebook(game: string): Promise<string> {
  return (bookIn(`${language}/`, game) ?? bookIn("", game))?.() ?? "";
}
