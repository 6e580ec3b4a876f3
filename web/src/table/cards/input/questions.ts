// The questions that a card's text can raise in any of the card games, by how each is answered.
import type { Schemas } from "../../../api/client";
import { useTable } from "../../context";

/** By touching a piece. Each has the verb of its answers. */
export const TARGETING: Record<string, string> = {
  naming: "target",
  sacrifice: "target",
  sharer: "target",
  taker: "target",
  target: "target",
  targets: "target",
  victim: "target",
};
/** By touching a card that is not on the table. */
export const AMONG_CARDS = ["cards", "dead", "recover"];
/** By choosing a sentence. */
export const IN_WORDS = ["accept", "counter", "first", "may", "mode", "order", "player"];

interface Asked {
  seat?: number | null;
  picked?: number[];
  handled?: Schemas["HandledCard"][];
}

/** What the person at the screen is asked, and the pieces and cards that it is about. */
export function useQuestion() {
  const { state, actions, viewer } = useTable();
  const { seat, picked = [], handled = [] } = (state.view ?? {}) as Asked;
  const asking = actions.length > 0 ? state.view?.asking : undefined;
  return {
    kind: asking?.kind ?? "",
    prompt: asking?.prompt,
    options: asking?.options ?? [],
    picked,
    // On a shared screen the view may be of a seat that is not the one looking.
    handled: asking && seat === viewer ? handled : [],
  };
}

/** The card of that name, if a sheet is showing one. */
export function useCardOnSheet(name: unknown): string | undefined {
  const { kind, options, handled } = useQuestion();
  const offered = AMONG_CARDS.includes(kind) && options.some(({ action }) => action[1] === name);
  const shown = typeof name === "string" && (offered || handled.some(({ card }) => card === name));
  return shown ? name : undefined;
}
