import i18next from "i18next";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import english from "./english";
import russian from "./russian";

// Other test files share these modules, and the glossary keeps what it is given.
vi.resetModules();
vi.doMock("../language", () => ({ language: "ru" }));
const { addToGlossary } = await import("../glossary");
const { loadErrorPhrases, wordError, wordWithoutLine } = await import(".");
const { wordReason } = await import("./reasons");

const reason = (code, values = {}) => ({ code, values });
const inEnglish = (what, more = {}) => wordReason(what, "en", (key) => more[key] ?? english[key]);
const inRussian = (what, more = {}) => wordReason(what, "ru", (key) => more[key] ?? russian[key]);

afterAll(() => {
  vi.doUnmock("../language");
  vi.resetModules();
});
beforeAll(async () => {
  await i18next.init({ resources: { ru: { heroes: { "ask.main": "Сыграйте {{card}}." } } } });
  await loadErrorPhrases();
});

test("a reason is worded with its places, lists and hints, as in Python", () => {
  const unknown = reason("word.unknown", {
    what: "size",
    word: "{{what}}",
    hints: [reason("word.can_be", { known: ["mini", "full", "vast"] })],
    where: ["set.csv", "row 3"],
  });

  expect(inEnglish(unknown)).toBe(
    'set.csv: row 3: I don\'t know the size "{{what}}". It can be mini, full or vast.',
  );
  expect(inRussian(unknown)).toMatch(/Возможные значения: mini, full или vast\.$/);
});

test("reasons nest, and a list is joined as its slot says", () => {
  const problems = [reason("game.over"), reason("game.already_out", { seat: 0 })];
  const lists = { all: "{{x}} | {{x, commas}} | {{x, and}} | {{x, verbatim, or}}" };

  expect(inEnglish(reason("file.bad", { name: "set.csv", problems }))).toBe(
    "set.csv: The game is over. Seat 0 is already out of the game.",
  );
  expect(inEnglish(reason("all", { x: [1, 2, 3] }), lists)).toBe(
    "1 2 3 | 1, 2, 3 | 1, 2 and 3 | 1, 2 or 3",
  );
  expect(inRussian(reason("all", { x: [1] }), lists)).toBe("1 | 1 | 1 | 1");
});

test("a number has its thousands set apart where its slot says so", () => {
  const [phrases, large] = [{ n: "{{n}} {{n, number}}" }, reason("n", { n: 5000 })];

  expect([inEnglish(large, phrases), inRussian(large, phrases)]).toEqual([
    "5000 5,000",
    "5000 5\u00a0000",
  ]);
});

test("a problem can be worded without its line, and keeps its other places", () => {
  const where = [reason("place.line", { line: 3 }), "Пиф"];

  expect(wordWithoutLine({ ...reason("game.over", { where }), message: "" })).toBe(
    "Пиф: Партия окончена.",
  );
});

test("a count picks the plural", () => {
  const forms = { n_one: "{{count}} карта", n_few: "{{count}} карты", n_many: "{{count}} карт" };
  const said = [1, 3, 11, 21].map((count) => inRussian(reason("n", { count }), forms));

  expect(said).toEqual(["1 карта", "3 карты", "11 карт", "21 карта"]);
});

test.each(["$t(game.over)", "{{seed}}", "$& $1 <b>"])("%s in a value stays text", (seed) => {
  expect(inEnglish(reason("game.bad_seed", { seed }))).toBe(
    `A seed is a whole number, not ${seed}.`,
  );
});

test("a name goes through the glossary, unless it is verbatim", () => {
  addToGlossary({ Troll: "Тролль" });
  const phrases = { both: "{{name}}, {{name, verbatim}}, {{names, verbatim, commas}}" };
  const both = reason("both", { name: "Troll", names: ["Troll"], where: ["Troll"] });

  expect(inRussian(both, phrases)).toBe("Тролль: Тролль, Troll, Troll");
});

test("a type of card or a stat is put into Russian, unless it is verbatim", () => {
  const missing = reason("card.stat_missing", { type: "creature", stat: "life" });

  expect(inRussian(missing)).toBe("Карте типа «существо» нужно значение «жизнь», хотя бы 0.");
  expect(inRussian(reason("set.missing_column", { column: "life" }))).toBe("Нет столбца «life».");
});

test("an illegal move may be worded, or hinted at, by its game's own phrases", () => {
  const hints = [reason("ask.main", { card: "Пиф" })];
  const refusal = { ...reason("game.not_a_choice", { action: "('x',)", hints }), detail: "No." };

  expect(wordError(refusal, "heroes")).toBe("Действия ('x',) нет среди возможных. Сыграйте Пиф.");
  expect(wordError(refusal)).toBe("No.");
});

test("what cannot be worded whole stays in the server's English", () => {
  const errors = [reason("no.such_code"), reason("constructor"), reason("game.already_out")];

  for (const error of errors) expect(wordError({ ...error, message: "No." }, "heroes")).toBe("No.");
});
