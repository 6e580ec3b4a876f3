import i18next from "i18next";
import type { ComponentType } from "react";
import type { Face, Message, Schemas, View } from "../app/api";
import type { Sound } from "../table/sound";

/** How one event is staged. */
export interface Staging {
  ms: number;
  sound?: Sound;
  /** It is left out of the log. */
  quiet?: boolean;
}

/** What a game's folder gives the rest of the page. */
export interface GameModule {
  phrases: Record<string, string>;
  rulebook: () => Promise<{ default: string }>;
  Cover: ComponentType<{ decks: Schemas["DeckInfo"][] }>;
  Picture: ComponentType<{ face: Face }>;
  Board: ComponentType;
  summary(view: View): string;
  /** The name of the card that stands for a seat. */
  leaderOf(view: View, seat: number): string;
  stage(event: Message): Staging;
  /** The view part-way to the next one, so that the table keeps up with its events. */
  foresee(view: View, event: Message, next: View): View;
}

const GAMES: Record<string, () => Promise<{ default: GameModule }>> = {
  heroes: () => import("./heroes"),
};

export async function loadGame(id: string): Promise<GameModule> {
  const load = Object.hasOwn(GAMES, id) ? GAMES[id] : undefined;
  if (!load) throw new Error(i18next.t("error.no_page"));
  const { default: module } = await load();
  i18next.addResourceBundle("en", id, module.phrases);
  return module;
}
