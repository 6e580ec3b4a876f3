import { expect, test } from "vitest";
import type { ArmyReport, Ware } from "../server";
import { withChange } from "./buying";

const hawk = { key: "hawk", name: "Hawk", most: 2 } as Ware;

test("buying and selling keep comments and lines that cannot be read", () => {
  const bought = withChange("Name: Ours\n1 Hawk # quick\n???\n", hawk, 1);

  expect(bought).toBe("Name: Ours\n2 Hawk # quick\n???\n");
  expect(withChange(bought, hawk, 1)).toBe(bought);
  expect(withChange(withChange(bought, hawk, -1), hawk, -1)).toBe("Name: Ours\n???\n");
});

test("a line in another form is changed only on a report of this very text", () => {
  const text = "Ястреб x2\n";
  const report = { text, purchases: [{ line: 1, copies: 2, key: "hawk" }] } as ArmyReport;

  expect(withChange(text, hawk, -1, report)).toBe("1 Hawk\n");
  expect(withChange(`Wasp\n${text}`, hawk, -1, report)).toBe(`Wasp\n${text}`);
});
