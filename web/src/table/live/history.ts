import type { Message, Schemas } from "../../api/client";

type Step = Schemas["LoggedStep"];

/** The steps that led to the present position. An undo stays, to be told, until it is undone. */
export function lineOfPlay(steps: Step[], line: Step[] = []): Step[] {
  const kept = [...line];
  for (const step of steps) {
    while ((kept.at(-1)?.step ?? 0) > (step.back_to ?? Number.POSITIVE_INFINITY)) kept.pop();
    kept.push(step);
  }
  return kept;
}

export function logOf(line: Step[]): Message[] {
  return line.flatMap(({ events }) => events);
}
