import { expect, test } from "vitest";
import { longerLine } from "./faces";

test.each([
  ["Salamander", 10],
  ["Thane Orm Greybrow", 9],
  ["Матушка-щитоносица", 10],
  ["Супермутант-громила", 12],
])("on two lines, %s is %i letters wide", (name, letters) => {
  expect(longerLine(name)).toBe(letters);
});
