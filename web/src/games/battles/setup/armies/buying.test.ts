import { expect, test } from "vitest";
import { type Line, textOf } from "../lines";
import type { Catalogue, Ware } from "../server";
import { purchasesOf, withChange } from "./buying";

const hawk = { key: "hawk", name: "Hawk", most: 3 } as Ware;
const unread: Line = { text: "???", comment: "" };

function hawks(text: string, copies: number, comment = ""): Line {
  return { text: text + comment, comment, purchase: { key: "hawk", copies } };
}

test("buying and selling keep comments and lines that cannot be read", () => {
  const bought = withChange([hawks("Ястреб x2", 2, " # quick"), unread], hawk, 1);

  expect(textOf(bought)).toBe("3 Hawk # quick\n???");
  expect(withChange(bought, hawk, 1)).toBe(bought);
  expect(textOf(withChange([hawks("Hawk", 1), unread], hawk, -1))).toBe("???");
});

test("what is bought on two lines is one row, with one limit", () => {
  const lines = withChange([hawks("1 Hawk", 1), unread, hawks("Hawk", 1)], hawk, 1);

  expect(purchasesOf({ wares: [hawk] } as Catalogue, lines)).toMatchObject([{ copies: 3 }]);
  expect(withChange(lines, hawk, 1)).toBe(lines);
});
