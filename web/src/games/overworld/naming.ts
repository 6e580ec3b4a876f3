import i18next from "i18next";
import type { Message, Schemas } from "../../api/client";
import { useTable } from "../../table/context";
import type { SeatNames } from "../../table/gameModule";
import { FIRST_MONSTER, listed, type View } from "./view";

const ns = "overworld";

/** The engine calls a player by number, and the table by name. */
export function named(values: Message["values"], seating: SeatNames) {
  const worded = { ...values };
  for (const slot of ["source", "target"]) {
    const seat = values[slot];
    if (typeof seat !== "number" || seat < 0 || seat >= FIRST_MONSTER) continue;
    worded[`${slot}_name`] = seating.isYou(seat)
      ? i18next.t("seat.you_object")
      : seating.nameOf(seat);
  }
  return worded;
}

export function useFighterNames(): (fighter: number) => string {
  const { state, nameOf } = useTable();
  const { fight, monsters } = state.view as View;
  return (fighter) => {
    if (fighter < FIRST_MONSTER) return nameOf(fighter);
    const monster = fight?.monsters.find(({ id }) => id === fighter)?.monster;
    return monsters[monster ?? ""]?.name ?? i18next.t("fight.newcomer", { ns });
  };
}

/** The terms of a hit, from the event's "iron_sword:6 leather_armour:-1". */
export function termsOf(view: View, text: unknown): Schemas["OverworldTerm"][] {
  return listed(text).map((part) => {
    const [term = "", amount] = part.split(":");
    const thing = view.cards[term] ?? view.monsters[term];
    const name = thing?.name ?? i18next.t([`effect.${term}`, `term.${term}`], { ns });
    return { term, name, amount: Number(amount) };
  });
}
