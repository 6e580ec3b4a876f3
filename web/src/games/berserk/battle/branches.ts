import { useQuery } from "@tanstack/react-query";
import type { Action, Outcome } from "../../../api/client";
import { useTable } from "../../../table/context";

/** One way that the dice could fall. */
export type Chance = Pick<Outcome, "chance" | "harm">;

/** All that could come of one choice: no defender, a defender, a full blow or a weakened one. */
export interface Branch {
  answer: Action | null;
  chances: Chance[];
}

/** Outcomes by the choice that leads to them, with those that do equal harm added together. */
export function branchesOf(outcomes: Outcome[]): Branch[] {
  const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);
  const branches: Branch[] = [];
  for (const { answer, chance, harm } of outcomes) {
    const branch = branches.find((one) => same(one.answer, answer)) ?? { answer, chances: [] };
    if (!branches.includes(branch)) branches.push(branch);
    const equal = branch.chances.find((one) => same(one.harm, harm));
    if (equal) equal.chance += chance;
    else branch.chances.push({ chance, harm });
  }
  return branches;
}

/** How many ways there are in all, if the chances are those of one die or of two. */
export function waysOf(chances: Chance[]): number | undefined {
  const whole = (number: number) => Math.abs(number - Math.round(number)) < 1e-6;
  return [1, 6, 36].find((ways) => chances.every(({ chance }) => whole(chance * ways)));
}

/** The server's odds for one action, or for each of several that answer one question. */
export function useOdds(actions: Action[]): Branch[] | undefined {
  const { preview, state } = useTable();

  async function outcomesOf(action: Action): Promise<Outcome[]> {
    const { outcomes } = await preview(action);
    return actions.length > 1 ? outcomes.map((one) => ({ ...one, answer: action })) : outcomes;
  }

  return useQuery({
    queryKey: ["odds", state.id, state.step, actions],
    queryFn: async () => branchesOf((await Promise.all(actions.map(outcomesOf))).flat()),
    enabled: actions.length > 0,
  }).data;
}
