/** The folders of src/, from the bottom. Each imports only from those before it. */
const LAYERS = ["browser", "i18n", "api", "ui", "table", "games", "workshop", "pages"];

const forbidden = [
  ...LAYERS.map((layer, place) => ({
    name: `${layer}-imports-only-lower-layers`,
    from: { path: `^src/${layer}/` },
    to: { path: "^src/", pathNot: `^src/(${LAYERS.slice(0, place + 1).join("|")})/` },
  })),
  {
    name: "every-folder-is-a-layer",
    from: {},
    to: { path: "^src/[^/]+/", pathNot: `^src/(${LAYERS.join("|")})/` },
  },
  {
    name: "no-game-imports-another",
    from: { path: "^src/games/([^/]+)/" },
    to: { path: "^src/games/", pathNot: "^src/games/$1/" },
  },
  {
    // printArt is run by the build, and is no part of the page.
    name: "games-load-on-demand",
    from: { pathNot: ["^src/games/[^/]+/", "^src/workshop/printArt.ts$"] },
    to: { path: "^src/games/[^/]+/", dynamic: false },
  },
  { name: "no-import-circle", from: {}, to: { circular: true } },
];

export default {
  forbidden: forbidden.map((rule) => ({ ...rule, severity: "error" })),
  options: { includeOnly: "^src/", tsPreCompilationDeps: true, skipAnalysisNotInRules: true },
};
