import { call, type Schemas } from "../../api/client";
import { useDebouncedQuery } from "../../api/useDebouncedQuery";
import { useStored } from "../../browser/stored";
import { sent } from "../deckCards";
import { workspaceOf } from "../storage";
import type { Deck } from "../workspace";

async function ask({ game, decks }: { game: string; decks: (Deck | undefined)[] }) {
  const names: string[][] = [];
  for (const deck of decks) {
    const draft = deck && { ...(await sent(game, deck)), format: deck.format };
    const path = `/workshop/${game}/decks/check`;
    names.push(draft ? (await call<Schemas["DeckReport"]>(path, undefined, draft)).by_hand : []);
  }
  return names;
}

/** For each of some built decks, the cards that are played by hand. None until the server says. */
export function useByHand(game: string, decks: (Deck | undefined)[]) {
  const { rewordings, cards } = useStored(workspaceOf(game));
  const any = decks.some(Boolean);
  // The answer depends on the player's texts too, which another tab may change.
  const question = { game, decks: any ? decks : [], texts: any ? [rewordings, cards] : [] };
  const { last, fresh, failure } = useDebouncedQuery("by hand", ask, question);
  return { names: any ? (fresh ? last?.answer : undefined) : [], failure: any ? failure : "" };
}
