import { use, useState } from "react";
import { call, type Schemas } from "../../api/client";
import { useDebouncedQuery } from "../../api/useDebouncedQuery";
import { wordWithoutLine } from "../../i18n/errors";
import { localize } from "../../i18n/glossary";
import { usePhrases, WorkshopContext } from "../context";
import { sent } from "../deckCards";
import { MissingCollection } from "../published/collections";
import { textOf } from "../storage";
import type { Deck } from "../workspace";

/** As many as the server takes in one run. */
export const MOST_DECKS = 50;
const LONGEST_TITLE = 90;

interface DeckChecks {
  game: string;
  format: string;
  /** Each deck's list, with the ids of the sets that it must be legal with; null is the bundled. */
  decks: { text: string; sets: (string | null)[]; deck?: Deck }[];
}

/** For each deck, its first problem, if it has any. One at a time, as the server would queue them. */
async function faultsOf({ game, format, decks }: DeckChecks) {
  async function faultOf({ text, sets, deck }: DeckChecks["decks"][number]) {
    // A deck may have cards of its own, besides the player's.
    let own = sets;
    try {
      if (deck) own = [(await sent(game, deck)).cards ?? null, ...sets.slice(1)];
    } catch (error) {
      if (!(error instanceof MissingCollection)) throw error;
      return { reason: error.message, version: 0 };
    }
    for (const [version, cards] of own.entries()) {
      const path = `/workshop/${game}/decks/check`;
      const report = await call<Schemas["DeckReport"]>(path, undefined, { text, format, cards });
      const [problem] = report.problems;
      if (problem) return { reason: wordWithoutLine(problem), version };
      if (report.by_hand.length > 0) return { byHand: report.by_hand, version };
    }
  }
  const faults = [];
  for (const deck of decks) faults.push(await faultOf(deck));
  return faults;
}

/** The report tells decks apart by name, so a name that is taken gets a number. */
export function distinct(titles: string[]): string[] {
  const taken = new Set<string>();
  return titles.map((whole) => {
    const title = [...whole].slice(0, LONGEST_TITLE).join("");
    let name = title;
    for (let number = 2; taken.has(name); number++) name = `${title} (${number})`;
    taken.add(name);
    return name;
  });
}

/** The decks that could meet in a run. `others` has the set that it is compared with, if any. */
export function useLabDecks(
  game: string,
  info: Schemas["GameInfo"] | undefined,
  others: (string | null)[],
) {
  const t = usePhrases(game);
  const workshop = use(WorkshopContext);
  const [left, setLeft] = useState<string[]>([]);
  const format = String(info?.options.format?.[0] ?? info?.decks[0]?.format ?? "");
  const sets = [workshop?.own.id ?? null, ...others];

  const bundled = (info?.decks ?? [])
    .filter((deck) => deck.format === format)
    .map(({ name, title }) => ({
      key: name,
      title: localize(title),
      text: workshop?.info.decks.find((deck) => deck.title === title)?.text ?? "",
      // Only an edited card can make a bundled deck illegal.
      sets: sets.some(Boolean) ? sets : [],
      deck: undefined,
    }));
  const own = (workshop?.workspace.decks ?? [])
    .filter((deck) => deck.format === format)
    .map((deck) => ({
      key: deck.id,
      title: deck.name.trim() || t("deck.new_name"),
      text: textOf(deck),
      sets,
      deck,
    }));
  const all = [...bundled, ...own];
  const asked = all.map(({ text, sets, deck }) => ({ text, sets, deck }));
  const { last, fresh, failure } = useDebouncedQuery("lab decks", faultsOf, {
    game,
    format,
    decks: asked,
  });
  const titles = distinct(all.map(({ title }) => title));

  let room = MOST_DECKS;
  const decks = all.map(({ key, title, deck, sets }, place) => {
    const fault = fresh ? last?.answer[place] : undefined;
    const legal = sets.length === 0 || (fresh && !fault);
    const ticked = legal && !left.includes(key) && room-- > 0;
    const reason = fault?.byHand
      ? t("by_hand.no_bot", { names: fault.byHand.join(", ") })
      : (fault?.reason ?? "");
    return {
      key,
      title: titles[place] ?? title,
      deck,
      legal,
      ticked,
      fault: fault?.version ? t("lab.decks.other_set", { reason }) : reason,
    };
  });
  return {
    decks,
    /** Each deck has been checked. */
    ready: Boolean(info) && fresh,
    full: room <= 0,
    failure,
    tick: (key: string, ticked: boolean) =>
      setLeft(ticked ? left.filter((other) => other !== key) : [...left, key]),
  };
}
