import { useMemo } from "react";
import type { Face, Schemas } from "../api/client";
import { useDebouncedQuery } from "../api/useDebouncedQuery";
import { checkCards } from "./storage";
import { KEYWORD, keyOf, type Row } from "./workspace";

export interface CheckedCards {
  /** The latest verdict on some cards, and those cards. */
  own: Schemas["CheckedSet"];
  rows: Row[];
  /** It is about the cards as they are at this moment. */
  current: boolean;
  /** The cards that a deck may hold: these first, and then the bundled ones. */
  faces: Map<string, Face>;
}

const ask = ({ game, rows }: { game: string; rows: Row[] }) => checkCards(game, rows);

/** Nothing is `checked` until the server first answers. */
export function useCards(game: string, bundled: Face[], rows: Row[]) {
  const { last, fresh, failure } = useDebouncedQuery("cards", ask, { game, rows });
  const faces = useMemo(() => {
    const sound =
      last?.answer.cards.filter(
        ({ face, mistakes }) => mistakes.length === 0 && face.type !== KEYWORD,
      ) ?? [];
    const replaced = new Set(sound.map(({ face }) => keyOf(face.name)));
    const rest = bundled.filter(({ name }) => !replaced.has(keyOf(name)));
    return new Map([...sound.map(({ face }) => face), ...rest].map((face) => [face.name, face]));
  }, [last, bundled]);
  const checked: CheckedCards | undefined = last && {
    own: last.answer,
    rows: last.question.rows,
    current: fresh,
    faces,
  };
  return { checked, failure };
}
