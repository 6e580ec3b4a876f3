import { createContext, use } from "react";
import { useTranslation } from "react-i18next";
import type { Face, Message } from "../api/client";
import type { ByHand } from "./byHand/useByHand";
import type { GameModule } from "./gameModule";
import type { Live } from "./live/useLiveTable";
import type { Seating } from "./live/useSeating";

/** A lesson's table. It is created afresh on each visit, so it has no address to go back to. */
export interface Lesson {
  again(): void;
  /** The coach is silent where the tutor would not let its moves be played. */
  hints: boolean;
}

/** All that a game's board knows. It has no rules: it draws the view and offers the actions. */
export interface Table extends Live, Seating {
  module: GameModule;
  lesson?: Lesson;
  byHand: ByHand;
  faces: Face[];
  faceOf(name: string, token?: boolean): Face | undefined;
  say(message: Message): string;
  showResult(): void;
}

export const TableContext = createContext<Table | null>(null);

export function useTable(): Table {
  const table = use(TableContext);
  if (!table) throw new Error("A board must be inside a TablePage.");
  return table;
}

/** The phrases of whichever game is on the table. */
export function useGameTranslation() {
  return useTranslation(useTable().state.game);
}
