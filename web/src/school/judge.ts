import type { Action, Schemas } from "../app/api";

export type Scene = Schemas["SceneInfo"];

/** What a lesson makes of a move: it is the one asked for, is on the way to it, or is wrong. */
export function judge({ goals, allowed }: Scene, run: Action[]): "done" | "fine" | "wrong" {
  if (goals.length === 0) return "fine";
  const reaches = (action: Action) =>
    goals.some((goal) => goal.every((part, place) => action[place] === part));
  if (run.some(reaches)) return "done";
  return run.every(([verb]) => allowed.includes(String(verb))) ? "fine" : "wrong";
}
