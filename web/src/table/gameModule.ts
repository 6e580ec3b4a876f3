import type { ComponentType } from "react";
import type { Action, Face, Message, Schemas, View } from "../api/client";
import type { Russian } from "../i18n/phrases";
import type { Sound } from "./sound";

/** When the page answers for a player who is waiting for their turn. */
export interface AutoPass<V extends View = View> {
  /** Which of the actions to send without asking. `skipping` is "pass until my turn". */
  unasked(view: V, actions: Action[], skipping: boolean): Action | undefined;
  /** How long that takes. */
  ms: number;
  /** A shared screen changes hands for every question, and not only for private ones. */
  alwaysHandOver: boolean;
}

export interface SeatNames {
  nameOf(seat: number): string;
  isYou(seat: unknown): boolean;
}

/** How long one event is shown, and with what sound. */
export interface EventTiming {
  ms: number;
  sound?: Sound;
  /** It is left out of the log. */
  quiet?: boolean;
}

/** What a game's folder gives the rest of the page. */
export interface GameModule<V extends View = View> {
  phrases: Record<string, string>;
  russian: () => Promise<Russian>;
  Cover: ComponentType<{ decks: Schemas["DeckInfo"][] }>;
  /** For a game that has decks. */
  Picture?: ComponentType<{ face: Face }>;
  Card?: ComponentType<{ face: Face }>;
  /** Awaited before any card is drawn, but for the covers of its decks. */
  loadCardArt?(): Promise<void>;
  Board: ComponentType;
  /** A line about the game that some options would start. */
  about(options: Record<string, unknown>): string;
  /** Of an option's values, those that go with the options listed before it. */
  isCompatible?(name: string, value: unknown, options: Record<string, unknown>): boolean;
  /** The options that its box offers, where there are too many to offer them all. */
  homeOptions?: string[];
  /** Stands beside Play, and leads to the rest of the options. */
  SetupLink?: ComponentType<{ options: Record<string, unknown> }>;
  /** The game's own pages, at /GAME/NAME. */
  Pages?: ComponentType<{ name: string }>;
  /** Whether some options are played with no decks, in a game that has them. */
  deckless?(options: Record<string, unknown>): boolean;
  /** The player's own decks or armies, to bring to a friend's table. */
  ownDecks?(): Promise<{ title: string; text: string }[]>;
  /** The names of the cards that a seat holds, in a view that shows them. */
  handOf?(view: V, seat: number): string[] | undefined;
  summary(view: V): string;
  /** The name of the card that stands for a seat. */
  leaderOf(view: V, seat: number): string;
  timingOf(event: Message): EventTiming;
  /** The view part-way to the next one, so that the table keeps up with its events. */
  viewAfter(view: V, event: Message, next: V): V;
  autoPass?: AutoPass<V>;
  /** A message's values, with players' names in place of the game's own names for them. */
  named?(values: Message["values"], seats: SeatNames): Message["values"];
  /** For a game that can go on without a seat. */
  isOut?(view: V, seat: number): boolean;
  /** Tells how the game ended, where the one line `result.reason.REASON` is not enough. */
  Ending?: ComponentType<{ result: Schemas["Ending"] }>;
  /** Dialogs that go in front of the hot-seat curtain. */
  Notices?: ComponentType;
  /** The game's own part of the menu. */
  Settings?: ComponentType;
  /** It is the plain table, which has no lessons and nothing to print. */
  plain?: boolean;
  /** Words a message that has no phrase. Without this, that is an error. */
  unworded?(message: Message, player: string): string;
  /** What differs in lessons and puzzles, which no setting of the player's may spoil. */
  inLessons?: Pick<GameModule<V>, "autoPass" | "Settings">;
}
