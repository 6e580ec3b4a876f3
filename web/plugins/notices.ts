import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

const MODULES = fileURLToPath(new URL("../node_modules", import.meta.url));
/** The build puts helpers of its own into the page, which no module's id gives away. */
const ALWAYS = ["vite", "rolldown"];
const ICONS = `game-icons.net

The icons are by Lorc, Delapouite and the other artists listed at https://game-icons.net/about.html,
under the Creative Commons Attribution 3.0 licence: https://creativecommons.org/licenses/by/3.0/
They are recoloured here, and set on backdrops.`;

/** Writes `notices.txt`, with the licence of each library, font and icon that the page carries. */
export function notices(): Plugin {
  return {
    name: "notices",
    apply: "build",
    generateBundle(_options, bundle) {
      const sources = Object.values(bundle).flatMap((file) =>
        file.type === "chunk" ? file.moduleIds : file.originalFileNames,
      );
      const paths = sources.map((source) => source.replaceAll("\\", "/"));
      const used = paths.flatMap(
        (path) => /node_modules\/((?:.*node_modules\/)?(?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? [],
      );
      const own = readFileSync(new URL("../../LICENSE", import.meta.url), "utf8");
      const others = [...new Set([...used, ...ALWAYS])].sort().map(noticeOf);
      const source = [`Kitchen Table\n\n${own}`, ICONS, ...others].join(`\n\n${"=".repeat(80)}\n`);
      this.emitFile({ type: "asset", fileName: "notices.txt", source });
    },
  };
}

function noticeOf(folder: string): string {
  const read = (file: string) => readFileSync(`${MODULES}/${folder}/${file}`, "utf8");
  const { name, version, license, author, homepage = "" } = JSON.parse(read("package.json"));
  const files = readdirSync(`${MODULES}/${folder}`).filter((file) =>
    /^(licen[cs]e|notice)/i.test(file),
  );
  if (!license && files.length === 0) throw new Error(`${name} names no licence.`);
  const bare = `By ${author?.name ?? author}. Its package names this licence, and has no copy of it.`;
  return `${name} ${version} (${license}) ${homepage}\n\n${files.map(read).join("\n") || bare}`;
}
