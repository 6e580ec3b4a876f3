import { createContext, use } from "react";
import { useTranslation } from "react-i18next";
import type { Face, Message } from "../app/api";
import type { GameModule } from "../games";
import type { Live } from "./useLiveTable";
import type { Seating } from "./useSeating";

/** All that a game's board knows. It has no rules: it draws the view and offers the actions. */
export interface Table extends Live, Seating {
  module: GameModule;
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
