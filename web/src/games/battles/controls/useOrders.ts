import { useState } from "react";
import type { Action, Message } from "../../../api/client";
import { awaitsDie, ORDERS, type Piece, squadOf } from "../view";
import { type Selection, select } from "./selection";
import type { Drafting } from "./useDraft";

const warning = (key: string): Message => ({ key, values: {} });

/** Giving the manoeuvre dice to squads. Either a die or a squad may be picked first. */
export function useOrders(
  scope: string,
  draft: Drafting,
  selection: Selection,
  setSelection: (selection: Selection) => void,
) {
  const { view } = draft;
  const [kept, setKept] = useState<{ scope: string; place?: number; forced?: boolean }>();
  const { place, forced = false } = kept?.scope === scope ? kept : {};
  const waiting = selection.waiting ? view.pieces[selection.ids[0] ?? -1] : undefined;

  function give(piece: Piece, die: number | undefined) {
    const verb = forced ? "march" : "give";
    const deed = piece.deeds.find(({ action }) => action[0] === verb && action[2] === die);
    if (deed && !deed.refusal) {
      draft.add(
        async () => ({ actions: [deed.action], risky: [] }),
        () => {},
      );
    } else {
      const why = awaitsDie(piece) ? "orders.no_march" : "orders.no_taker";
      setSelection({ ...select(piece, view), refusal: deed?.refusal ?? warning(why) });
    }
  }

  const squad = squadOf(view, selection.ids[0]).map(({ id }) => id);
  const isTheirs = ([verb, id]: Action) => ORDERS.includes(verb) && squad.includes(Number(id));

  return {
    /** The place in the row of the die that is picked. */
    place,
    forced,
    waiting,
    give,
    toggleForced: () => setKept({ scope, place, forced: !forced }),
    pickDie(next: number) {
      if (waiting) give(waiting, view.dice[next]);
      else setKept({ scope, forced, place: next === place ? undefined : next });
    },
    choose(piece: Piece) {
      if (place === undefined) setSelection(select(piece, view));
      else give(piece, view.dice[place]);
    },
    /** For the selected squad, while its die is only drafted. */
    takeBack: draft.actions.some(isTheirs) ? () => draft.withdraw(isTheirs) : undefined,
  };
}
