import { expect, test } from "vitest";
import { heard, learn, local } from "./glossary";

test("it learns from answers once it has been taught, and never half translates", () => {
  const answer = JSON.stringify([
    { name: "Bow", name_ru: "Лук", russian: { "Draw (1).": "Возьмите (1)." } },
    { name_ru: "Лучник", name: "Bowman" },
  ]);
  heard(answer);
  expect(local("Bow")).toBe("Bow");

  learn({ "Iron Bow": "Железный лук", TNT: "Динамит" });
  expect(heard(answer)).toEqual(JSON.parse(answer));

  expect(local("Draw (1).")).toBe("Возьмите (1).");
  expect(local("Iron Bow ×2, Bowman, Bow")).toBe("Железный лук ×2, Лучник, Лук");
  expect(local("Bow of Ann")).toBe("Bow of Ann");
  expect(local("TNT")).toBe("Динамит");
  expect(local("Bowl")).toBe("Bowl");
});
