import { mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type Plugin, runnerImport } from "vite";
import { icons } from "./icons.ts";

/** Draws the pictures for printed cards, with the code that draws them on screen. */
export function printArt(python: string): Plugin {
  return {
    name: "print-art",
    apply: "build",
    async buildStart() {
      const source = fileURLToPath(new URL("../src/workshop/printArt.ts", import.meta.url));
      const root = fileURLToPath(new URL("..", import.meta.url));
      const { module } = await runnerImport<{ default: object }>(source, {
        root,
        plugins: [icons(python)],
      });
      mkdirSync(`${python}/workshop/static`, { recursive: true });
      writeFileSync(`${python}/workshop/static/art.json`, JSON.stringify(module.default));
    },
  };
}
