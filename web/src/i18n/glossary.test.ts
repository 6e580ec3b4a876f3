import { expect, test } from "vitest";
import { addToGlossary, localize, parseAndLearn } from "./glossary";

test("it learns from answers once it has been taught, and never half translates", () => {
  const answer = JSON.stringify([
    { name: "Bow", name_ru: "Лук", russian: { "Draw (1).": "Возьмите (1)." } },
    { name_ru: "Лучник", name: "Bowman" },
  ]);
  parseAndLearn(answer);
  expect(localize("Bow")).toBe("Bow");

  addToGlossary({ "Iron Bow": "Железный лук", TNT: "Динамит" });
  expect(parseAndLearn(answer)).toEqual(JSON.parse(answer));

  expect(localize("Draw (1).")).toBe("Возьмите (1).");
  expect(localize("Iron Bow ×2, Bowman, Bow")).toBe("Железный лук ×2, Лучник, Лук");
  expect(localize("Bow of Ann")).toBe("Bow of Ann");
  expect(localize("TNT")).toBe("Динамит");
  expect(localize("Bowl")).toBe("Bowl");
});
