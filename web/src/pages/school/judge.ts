import type { Action, Schemas, TableState, View } from "../../api/client";

export type Scene = Schemas["SceneInfo"];

export interface Setting {
  game: string;
  scene: Scene;
  /** All the lessons, or all the puzzles. */
  course: Scene[];
  puzzle: boolean;
}

/** How far a learner has come with a scene. */
export interface Attempt {
  scene: Scene;
  /** For a puzzle: the turn in which it must be won. */
  lastTurn?: number;
  /** The move that a lesson asks for has been made. */
  reached: boolean;
}

/** `finish` is a question that the lesson's move has led to, and that the learner must answer. */
export type Standing = "ask" | "finish" | "done" | "lost";

/** What a lesson makes of a move: it is the one asked for, may be played, or is wrong. */
export function judge({ scene, reached }: Attempt, run: Action[]): "goal" | "fine" | "wrong" {
  const { goals, allowed } = scene;
  if (reached || goals.length === 0) return "fine";
  const reaches = (action: Action) =>
    goals.some((goal) => goal.every((part, place) => action[place] === part));
  if (run.some(reaches)) return "goal";
  return run.every(([verb]) => allowed.includes(String(verb))) ? "fine" : "wrong";
}

export function standingOf(
  { scene, lastTurn, reached }: Attempt,
  { view, result }: Pick<TableState, "view" | "result">,
): Standing {
  if (reached) {
    const asking = view?.asking;
    if (!asking || !scene.follow_ups.includes(asking.kind)) return "done";
    return asking.seat === 0 ? "finish" : "ask";
  }
  if (lastTurn !== undefined && turnOf(view) !== lastTurn) return "lost";
  if (!result) return "ask";
  return result.winners.includes(0) ? "done" : "lost";
}

export function turnOf(view: View | null): number | undefined {
  return view && "turn" in view ? view.turn : undefined;
}
