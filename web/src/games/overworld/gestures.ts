import type { Action, Message } from "../../api/client";
import { SLOTS, type Slot, type View } from "./view";

/** Whatever can be aimed at is a piece with a number. Fighters keep their own, below these. */
const FIRST = { cell: 1000, row: 2000, slot: 3000, card: 4000 };

export const cellPiece = (cell: number) => FIRST.cell + cell;
export const rowPiece = (row: number) => FIRST.row + row;
export const slotPiece = (seat: number, slot: Slot) =>
  FIRST.slot + seat * SLOTS.length + SLOTS.indexOf(slot);
export const cardPiece = (view: View, card: string) =>
  FIRST.card + Object.keys(view.cards).indexOf(card);

export function cellOfPiece(piece: number | undefined): number | undefined {
  return piece !== undefined && piece >= FIRST.cell && piece < FIRST.row
    ? piece - FIRST.cell
    : undefined;
}

/** On the map, a player is touched through their cell. */
export function fighterPiece(view: View, fighter: number): number {
  return view.fight ? fighter : cellPiece(view.players[fighter]?.cell ?? 0);
}

/** The start of a gesture made with nothing selected. */
export const BARE_HANDED: Action = ["table"];
export const WALKS = ["start", "move", "push", "step"];
export const STRIKES = ["attack", "shoot", "throw"];
export const UNAIMED = ["charge", "guard", "wait", "flee"];

/** The pieces that an action is aimed at. An `undefined` among them says that it needs none. */
function aimsOf(view: View, action: Action): (number | undefined)[] {
  const last = action.at(-1);
  const seat = view.asking?.seat ?? 0;
  switch (action[0]) {
    case "start":
    case "move":
    case "jump":
    case "push":
      return [cellPiece(Number(last))];
    case "step":
      return [rowPiece(Number(last))];
    case "enchant":
      return [slotPiece(Number(last), action[2] as Slot)];
    case "trade":
      return [cardPiece(view, String(last))];
    case "equip": {
      const slot = view.cards[String(last)]?.slot as Slot;
      return [undefined, slotPiece(seat, slot), fighterPiece(view, seat)];
    }
    case "eat":
    case "drink":
      return [undefined, fighterPiece(view, seat)];
  }
  return [typeof last === "number" ? fighterPiece(view, last) : undefined];
}

export function sameAction(one: Action, other: Action): boolean {
  return one.join() === other.join();
}

export function blowOf(view: View, action: Action) {
  return view.offers?.forecasts.find((blow) => sameAction(blow.action, action));
}

/** What an action would lose the player, besides the card that it plays. */
export function costsOf(view: View, action: Action | undefined): Message[] {
  return view.offers?.costs.find((cost) => action && sameAction(cost.action, action))?.text ?? [];
}

export interface Way {
  /** What is picked up, and then the piece that it is aimed at, if any. */
  gesture: Action;
  action: Action;
}

/** Every way to make one of the legal actions by touch. Of two with one gesture, the harder blow is first. */
export function waysOf(view: View, actions: Action[]): Way[] {
  if (actions.length === 0) return [];
  const { cards = {}, deeds = {}, slots = {} } = view.offers ?? {};
  const bare = actions.filter(([verb]) => [...WALKS, ...STRIKES].includes(String(verb)));
  const grips = Object.entries({ card: cards, deed: deeds, slot: slots }).flatMap(([kind, all]) =>
    Object.entries(all).map(([id, offer]) => ({ prefix: [kind, id], offered: offer.actions })),
  );
  // The view has offers only in a player's own turn.
  const defending = actions.filter(([verb]) => verb === "defend");
  const defence = { prefix: ["card", "defence"], offered: defending };
  const damage = ({ action }: Way) => blowOf(view, action)?.damage ?? 0;
  return [{ prefix: BARE_HANDED, offered: bare }, defence, ...grips]
    .flatMap(({ prefix, offered }) =>
      offered.flatMap((action) =>
        aimsOf(view, action).map((piece) => ({
          gesture: piece === undefined ? prefix : [...prefix, piece],
          action,
        })),
      ),
    )
    .sort((one, other) => damage(other) - damage(one));
}
