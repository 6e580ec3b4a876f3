import { expect, test } from "vitest";
import { judge } from "./judge";

const scene = { id: "", goals: [["attack", 2], ["all"]], allowed: ["combat"], point: [] };

test("a run is done by any action that begins as a goal does", () => {
  expect(judge(scene, [["combat"], ["attack", 2, 1]])).toBe("done");
  expect(judge(scene, [["all", 1]])).toBe("done");
});

test("what is only on the way is let through, and all else is wrong", () => {
  expect(judge(scene, [["combat"]])).toBe("fine");
  expect(judge(scene, [["combat"], ["attack", 3, 1]])).toBe("wrong");
  expect(judge(scene, [["end"]])).toBe("wrong");
});

test("with no goal, nothing is wrong", () => {
  expect(judge({ ...scene, goals: [] }, [["end"]])).toBe("fine");
});
