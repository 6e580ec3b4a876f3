import { upload } from "../../../../api/client";
import type { Entry } from "../Gallery";
import type { Catalogue } from "../server";
import { type Plan, termsOf } from "./plan";

const READY = "ready:";

/** A table's options, and the player's own texts that they name. It is checked, and then created. */
export interface Battle {
  options: Record<string, unknown> & { decks: (string | null)[]; layout?: string | null };
  texts: Record<string, string>;
}

/** A ready army or battlefield goes by its key. */
export function battleOf(plan: Plan, armies: (Entry | undefined)[], field?: Entry): Battle {
  const texts: Battle["texts"] = {};

  function idOf(entry: Entry | undefined, own: string): string | null {
    if (!entry || entry.id.startsWith(READY)) return entry?.id.slice(READY.length) ?? null;
    texts[own] = entry.text;
    return own;
  }

  const decks = armies.map((army, seat) => idOf(army, `army:${seat}`));
  const place = field?.id.startsWith(READY) ? "battlefield" : "layout";
  return { options: { ...termsOf(plan), decks, [place]: idOf(field, "field") }, texts };
}

/** The options, with each text uploaded and named by the id that it was given. */
export async function uploaded({ options, texts }: Battle): Promise<Battle["options"]> {
  function idOf(kind: "deck" | "layout", name: string | null) {
    const text = texts[name ?? ""];
    return text === undefined ? name : upload("battles", kind, text);
  }

  const decks = await Promise.all(options.decks.map((deck) => idOf("deck", deck)));
  const layout = options.layout && (await idOf("layout", options.layout));
  return { ...options, decks, layout };
}

/** The numbers that the server will not take, so that a refusal can name them as the page does. */
export function outOfSpan({ options }: Battle, catalogue: Catalogue) {
  const { budget_span: budget, turn_span: turns, minute_span: minutes } = catalogue;
  return Object.entries({ budget, turns, minutes })
    .map(([name, [least = 0, most = 0]]) => ({ name, least, most }))
    .filter(
      ({ name, least, most }) => Number(options[name]) < least || Number(options[name]) > most,
    );
}
