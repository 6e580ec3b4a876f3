import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const SOURCES = {
  "ui/Button.ts": 'import type { Table } from "../table/context";',
  "table/context.ts": 'import "../api/client"; export type Table = 1;',
  "api/client.ts": 'import type { Seat } from "./seats";',
  "api/seats.ts": 'import "./client"; export type Seat = 1;',
  "games/heroes/index.ts": 'import "../tragic/index"; import "../../table/context";',
  "games/tragic/index.ts": "",
  "games/registry.ts": 'import("./heroes/index");',
  "pages/Home.ts":
    'import "../games/heroes/index"; import "../games/registry"; import "../misc/x";',
  "misc/x.ts": "",
};

test("the layer check of `npm run lint` finds each kind of fault, and no other", () => {
  const root = mkdtempSync(join(tmpdir(), "layers-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, text] of Object.entries(SOURCES)) {
    mkdirSync(dirname(join(root, "src", name)), { recursive: true });
    writeFileSync(join(root, "src", name), text);
  }
  const program = join(
    import.meta.dirname,
    "node_modules/dependency-cruiser/bin/dependency-cruise.mjs",
  );
  const rules = join(import.meta.dirname, ".dependency-cruiser.js");

  const run = spawnSync(process.execPath, [program, "--config", rules, "src"], { cwd: root });

  const faults = [...String(run.stdout).matchAll(/error\S* (\S+): \S*?src\/([\w/]+)/g)];
  expect(faults.map(([, rule, file]) => `${file} ${rule}`).sort()).toEqual([
    "api/client no-import-circle",
    "games/heroes/index no-game-imports-another",
    "pages/Home every-folder-is-a-layer",
    "pages/Home games-load-on-demand",
    "pages/Home pages-imports-only-lower-layers",
    "ui/Button ui-imports-only-lower-layers",
  ]);
  expect(run.status).not.toBe(0);
}, 120_000);
