import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";

/**
 * Bundles only the game-icons that are used, each as the `d` of one path in a 512 box.
 * `icon:NAME` is one icon. `card-icons:GAME` is all that the game's set names in its icon column,
 * and `card-icons:GAME:TYPE` only those of its cards of one type.
 */
export function icons(python: string): Plugin {
  const all: Record<string, { body: string }> = createRequire(import.meta.url)(
    "@iconify-json/game-icons/icons.json",
  ).icons;

  function outline(name: string): string {
    const body = all[name]?.body;
    if (!body) throw new Error(`There is no game-icon called "${name}".`);
    // A path's first move is absolute whatever its case, so it must be pinned before joining.
    return [...body.matchAll(/ d="([^"]+)"/g)].map((path) => `M0 0${path[1]}`).join("");
  }

  return {
    name: "icons",
    resolveId: (id) => (/^(icon|card-icons):/.test(id) ? `\0${id}` : null),
    load(id) {
      const [kind, name = "", type] = id.split(":");
      if (kind === "\0icon") return `export default ${JSON.stringify(outline(name))}`;
      if (kind !== "\0card-icons") return null;
      const file = `${python}/games/${name}/content/cards.csv`;
      this.addWatchFile(file);
      const [header = "", ...rows] = readFileSync(file, "utf8").trim().split(/\r?\n/);
      const columns = header.split(",");
      // Counted from the end, as the text before it may hold commas.
      const column = columns.indexOf("icon") - columns.length;
      const wanted = rows.filter((row) => !type || row.includes(`,${type},`));
      const named = wanted.map((row) => row.split(",").at(column) ?? "");
      return `export default ${JSON.stringify(Object.fromEntries(named.map((n) => [n, outline(n)])))}`;
    },
  };
}
