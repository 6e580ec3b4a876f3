import { use, useState } from "react";
import { call, type Schemas } from "../../app/api";
import { complaint } from "../../app/complaints";
import { local } from "../../app/glossary";
import { useAnswer } from "../../app/useAnswer";
import { textOf, uploadDeck } from "../bench";
import { ShopContext, useWords } from "../context";

/** As many as the server takes in one run. */
export const MOST_DECKS = 50;
const LONGEST_TITLE = 90;

interface Inquiry {
  game: string;
  format: string;
  /** Each deck's list, with the ids of the sets that it must be legal with; null is the bundled. */
  decks: { text: string; sets: (string | null)[] }[];
}

/** For each deck, its first problem, if it has any. One at a time, as the server would queue them. */
async function faultsOf({ game, format, decks }: Inquiry) {
  async function faultOf({ text, sets }: Inquiry["decks"][number]) {
    for (const [version, cards] of sets.entries()) {
      const path = `/workshop/${game}/decks/check`;
      const report = await call<Schemas["DeckReport"]>(path, undefined, { text, format, cards });
      const message = report.problems[0]?.message.replace(/^line \d+: /, "");
      if (message) return { message, version };
    }
  }
  const faults = [];
  for (const deck of decks) faults.push(await faultOf(deck));
  return faults;
}

/** The report tells decks apart by name, so a name that is taken gets a number. */
function distinct(titles: string[]): string[] {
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
export function useEntrants(
  game: string,
  info: Schemas["GameInfo"] | undefined,
  others: (string | null)[],
) {
  const t = useWords(game);
  const shop = use(ShopContext);
  const [left, setLeft] = useState<string[]>([]);
  const format = String(info?.options.format?.[0] ?? info?.decks[0]?.format ?? "");
  const sets = [shop?.own.id ?? null, ...others];

  const bundled = (info?.decks ?? [])
    .filter((deck) => deck.format === format)
    .map(({ name, title }) => ({
      key: name,
      title: local(title),
      text: shop?.info.decks.find((deck) => deck.title === title)?.text ?? "",
      // Only an edited card can make a bundled deck illegal.
      sets: sets.some(Boolean) ? sets : [],
      apart: false,
      find: async () => name,
    }));
  const own = (shop?.bench.decks ?? [])
    .filter((deck) => deck.format === format)
    .map((deck) => ({
      key: deck.id,
      title: deck.name.trim() || t("deck.new_name"),
      text: textOf(deck),
      sets,
      // A run has one set, and this deck's cards are not in it.
      apart: Boolean(deck.cards?.length),
      find: () => uploadDeck(game, deck),
    }));
  const all = [...bundled, ...own];
  const asked = all.map(({ text, sets }) => ({ text, sets }));
  const { last, fresh, failure } = useAnswer(faultsOf, { game, format, decks: asked });
  const titles = distinct(all.map(({ title }) => title));

  let room = MOST_DECKS;
  const decks = all.map(({ key, title, find, sets, apart }, place) => {
    const fault = fresh ? last?.answer[place] : undefined;
    const legal = !apart && (sets.length === 0 || (fresh && !fault));
    const ticked = legal && !left.includes(key) && room-- > 0;
    const reason = complaint(fault?.message);
    const said = fault?.version ? t("lab.decks.other_set", { reason }) : reason;
    return {
      key,
      title: titles[place] ?? title,
      find,
      legal,
      ticked,
      fault: apart ? t("lab.decks.apart") : said,
    };
  });
  return {
    decks,
    /** Each deck has been judged. */
    ready: Boolean(info) && fresh,
    full: room <= 0,
    failure,
    tick: (key: string, ticked: boolean) =>
      setLeft(ticked ? left.filter((other) => other !== key) : [...left, key]),
  };
}
