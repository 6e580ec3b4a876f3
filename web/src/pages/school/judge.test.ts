import { expect, test } from "vitest";
import { judge, standingOf } from "./judge";

const scene = {
  id: "",
  goals: [["attack", 2], ["all"]],
  allowed: ["combat"],
  follow_ups: ["weaken"],
  point: [],
};
const lesson = { scene, reached: false };
const puzzle = { scene: { ...scene, goals: [] }, reached: false, lastTurn: 3 };

test("a run reaches the goal by any action that begins as a goal does", () => {
  expect(judge(lesson, [["combat"], ["attack", 2, 1]])).toBe("goal");
  expect(judge(lesson, [["all", 1]])).toBe("goal");
});

test("what is only on the way is let through, and all else is wrong", () => {
  expect(judge(lesson, [["combat"]])).toBe("fine");
  expect(judge(lesson, [["combat"], ["attack", 3, 1]])).toBe("wrong");
  expect(judge(lesson, [["end"]])).toBe("wrong");
});

test("with no goal, nothing is wrong", () => {
  expect(judge(puzzle, [["end"]])).toBe("fine");
});

test("a lesson waits for the questions that its move leads to, and takes any answer", () => {
  const made = { scene, reached: true };
  const asked = (kind, seat) => standingOf(made, { view: { asking: { kind, seat } } });

  expect([asked("weaken", 0), asked("weaken", 1), asked("main", 0)]).toEqual([
    "finish",
    "ask",
    "done",
  ]);
  expect(judge(made, [["weaken"]])).toBe("fine");
});

test("a puzzle is solved only by a win in its own turn", () => {
  const at = (turn, result = null) => standingOf(puzzle, { view: { turn, active: 0 }, result });

  expect([at(3), at(3, { winners: [0] }), at(3, { winners: [] })]).toEqual(["ask", "done", "lost"]);
  expect([at(5), at(5, { winners: [0] })]).toEqual(["lost", "lost"]);
});
