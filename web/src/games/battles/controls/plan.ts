import type { Action, Message, Schemas } from "../../../api/client";
import type { Aim, Piece, Route, View } from "../view";
import type { Selection } from "./selection";

type Measure = Schemas["BattlesMeasure"];
export type Ask = (query: Action) => Promise<Measure | undefined>;

/** What the server says that a gesture would do. */
export interface Plan {
  /** Moves that can join the draft, or a shot. */
  actions: Action[];
  /** Moves that roll dice or end the battle, each to be confirmed and sent alone. */
  risky: Action[];
  route?: Route;
  aim?: Aim;
  /** The table after `actions`, where the answer came with it. */
  view?: View;
  /** Beside some actions, why they fall short of the spot. */
  refusal?: Message;
}

const NO_TARGET = -1;
const NOTHING: Plan = { actions: [], risky: [] };

export async function planOf({ ids, deed, spot, foe }: Selection, ask: Ask): Promise<Plan> {
  if (deed?.[0] === "fire") {
    const [, gun = 0] = deed;
    return attempt(spot ? ["aim", gun, foe ?? NO_TARGET, ...spot] : [...deed, foe ?? 0], ask);
  }
  if (deed?.[0] === "build") return spot ? attempt([...deed, spot[0], spot[1]], ask) : NOTHING;
  if (foe !== undefined) return gather(["charge", foe, ...ids], ask);
  if (!spot) return NOTHING;
  const together = () => gather(["group", ...spot, ...ids], ask);
  if (!deed) return together();
  const exact = await attempt([...deed, ...spot], ask);
  if (!exact.refusal || (deed[0] !== "move" && deed[0] !== "place")) return exact;
  return { ...(await together()), refusal: exact.refusal };
}

async function attempt(action: Action, ask: Ask): Promise<Plan> {
  const answer = await ask(["try", ...action]);
  if (!answer || answer.refusal) return { ...NOTHING, refusal: answer?.refusal ?? undefined };
  const [route, aim] = [answer.route ?? undefined, answer.aim ?? undefined];
  const rolls = route?.dragon || route?.jump_dice || route?.ends;
  return { ...NOTHING, [rolls ? "risky" : "actions"]: [action], route, aim };
}

/** A query that the server answers with moves of its own choosing. */
export async function gather(query: Action, ask: Ask): Promise<Plan> {
  const answer = await ask(query);
  if (!answer || answer.refusal) return { ...NOTHING, refusal: answer?.refusal ?? undefined };
  const { actions, risky, view } = answer;
  const [only, ...others] = [...actions, ...risky];
  const route = only && others.length === 0 ? (await attempt(only, ask)).route : undefined;
  return { actions, risky, route, view: view ?? undefined };
}

/** What is at stake in a move that must be confirmed. Where there are terms, there is no Dragon. */
export function stakeOf({ risky: [first], route }: Plan, { terms }: View) {
  if (first?.[0] === "jump" && !route?.ends) return "jump";
  return terms ? "end" : "dragon";
}

/** The firing side's own pieces that a shot may hit, the likeliest first. */
export function ownRisks(aim: Aim, view: View): { piece: Piece; chance: number }[] {
  return aim.risks.flatMap(({ piece: id, chance }) => {
    const piece = view.pieces[id];
    return piece && piece.seat === view.active && chance >= 0.01 ? [{ piece, chance }] : [];
  });
}
