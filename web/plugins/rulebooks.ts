import { marked } from "marked";
import type { Plugin } from "vite";

/** Imports a rulebook in docs/ as HTML, with an anchor on each rule and house rulings marked. */
export function rulebooks(): Plugin {
  return {
    name: "rulebooks",
    transform(source, id) {
      if (!id.endsWith(".md")) return null;
      const html = marked
        .parse(source, { async: false })
        .replace(/<em>\((house ruling|домашнее правило)\)<\/em>/g, "<mark>$1</mark>")
        .replace(/<strong>([A-Z]\d+)<\/strong>/g, '<b id="$1">$1</b>');
      return { code: `export default ${JSON.stringify(html)}`, map: null };
    },
  };
}
