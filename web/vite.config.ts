import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { icons } from "./plugins/icons.ts";
import { notices } from "./plugins/notices.ts";
import { printArt } from "./plugins/printArt.ts";
import { rulebooks } from "./plugins/rulebooks.ts";

const python = fileURLToPath(new URL("../src/kitchentable", import.meta.url));

export default defineConfig({
  plugins: [react(), icons(python), rulebooks(), printArt(python), notices()],
  resolve: { alias: { "@python": python } },
  build: {
    outDir: `${python}/server/static`,
    emptyOutDir: true,
    assetsInlineLimit: 0,
    // A browser keeps a file for a year, with whatever type it was served as. These names are safe
    // on a disk that ignores case, and are none that a server has served as plain text.
    rolldownOptions: { output: { hashCharacters: "base36" } },
    // three.js is one chunk, which only a 3D table loads.
    chunkSizeWarningLimit: 1100,
  },
  server: {
    fs: { allow: [".."] },
    proxy: { "/api": { target: "http://127.0.0.1:8642", ws: true, changeOrigin: false } },
  },
});
