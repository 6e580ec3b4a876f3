import { expect, test } from "vitest";
import { complaint, learnComplaints } from "./complaints";
import russian from "./locales/complaints.ru.json";

learnComplaints(russian);

test.each([
  ["There is no such table.", "Такого стола нет."],
  [
    'row 3, Ebb: A spell cannot have "Dash". Only creatures can.',
    'строка 3, Ebb: У карты типа «заклинание» не может быть "Dash". Это бывает только у таких карт: существа.',
  ],
  [
    'There is no card called "Mr. Fox or a hen". Did you mean "Fox" or "Hen"?',
    'Нет карты с названием "Mr. Fox or a hen". Может быть, "Fox" или "Hen"?',
  ],
  [
    '"2" cannot come after "and". Try a number, a cost such as "Pay 1:" or "then".',
    '"2" не может идти после "and". Здесь подойдёт число, цена вроде "Pay 1:" или "then".',
  ],
  [
    "The card has no type. It can be: hero, creature.",
    "У карты не указан тип. Бывает: hero, creature.",
  ],
  [
    'row 2, Adder: After "when this attacks", "it" could be either fighter. To mean the card named there, write "When this attacks, close this and each creature or hero." No word means its foe, but you can pick one with "target enemy creature".',
    'строка 2, Adder: После "when this attacks" слово "it" может значить любого из двух сражающихся. Если вы о той карте, что там названа, напишите "When this attacks, close this and each creature or hero." Слова для её противника нет, но его можно выбрать: "target enemy creature".',
  ],
  ["The file is empty.\n  The card has no name.", "Файл пуст.\n  У карты нет названия."],
])("%s", (english, wanted) => expect(complaint(english)).toBe(wanted));

test("a sentence that is not known stays whole", () => {
  const unknown = "The moon is down, and a hero or a spell is missing.";
  expect(complaint(unknown)).toBe(unknown);
});
