/**
 * The server refuses things in English, for programs and people alike. A Russian page rewords
 * each sentence from its template, in which `{}` is a value; the Russian numbers them from 1.
 * `{=1}` is a list of words that a file must spell in English.
 */
import i18next from "i18next";
import { localize } from "./glossary";

const QUOTED = '"[^"]*"';
// A value stays within its sentence, unless it ends the template. Quotations are kept whole.
const VALUE = `((?:${QUOTED}|(?![.:?] )[^"])*?)`;
const REST = "(.*)";
// A template that only joins words must not take a whole sentence apart.
const JOINER = /^(\{\})?[\w, ]{1,5}\{\}$/;
const WORDS = "(.*[^.?])";
const SENTENCE_END = /(?<=[.?]"?) /g;
const LONGEST = 1000;

let templates: [english: RegExp, russian: string][] = [];

/** Called by whatever is about to show some, since the home page can do without them. */
export async function loadComplaints(): Promise<void> {
  if (i18next.language !== "ru" || templates.length > 0) return;
  await import("./locales/complaints.ru.json").then(
    (pairs) => learnComplaints(pairs.default),
    () => {}, // English will have to do.
  );
}

export function learnComplaints(pairs: Record<string, string>): void {
  const fixed = (template: string) => template.replaceAll("{}", "").length;
  templates = Object.entries(pairs)
    .sort(([one], [other]) => fixed(other) - fixed(one))
    .map(([english, russian]) => [patternOf(english), russian]);
}

/** In the page's language. What no template fits stays in English. */
export function complaint(text = ""): string {
  if (templates.length === 0) return text;
  return text.replace(/\S.*/g, (line) => (line.length > LONGEST ? line : reworded(line)));
}

function patternOf(template: string): RegExp {
  const parts = template.split("{}").map((part) => part.replace(/[^\w\s]/g, "\\$&"));
  const last = parts.pop();
  const ending = last ? VALUE + last : JOINER.test(template) ? WORDS : REST;
  const source = parts.length ? parts.join(VALUE) + ending : `${last}`;
  return new RegExp(`^${source.replaceAll(`"${VALUE}\\"`, '"([^"]*)"')}$`);
}

function reworded(text: string): string {
  if (text.startsWith(" ")) return ` ${reworded(text.slice(1))}`;
  const name = localize(text);
  if (name !== text || !/[a-z]/.test(text)) return name;
  return asSentences(text) ?? asList(text) ?? filled(text, templates) ?? text;
}

/** The longest opening that is one template's, and then the rest. */
function asSentences(text: string): string | undefined {
  const sentences = templates.filter(([, russian]) => /[.?]"?( ?\{\d\})?$/.test(russian));
  const ends = [...text.matchAll(SENTENCE_END)].map(({ index }) => index);
  for (const end of [text.length, ...ends.reverse()]) {
    const opening = filled(text.slice(0, end), sentences);
    if (opening) return opening + reworded(text.slice(end));
  }
}

/** Item by item, if that leaves no English outside the quotations. */
function asList(text: string): string | undefined {
  const items = text.split(/(?:,| or) (?=(?:[^"]*"[^"]*")*[^"]*$)/);
  if (items.length < 2 || !text.includes(" or ")) return;
  const russian = items.map((item) => filled(item, templates) ?? item);
  if (/[a-z]/.test(russian.join().replace(new RegExp(QUOTED, "g"), ""))) return;
  return new Intl.ListFormat("ru", { type: "disjunction" }).format(russian);
}

function filled(text: string, choices: typeof templates): string | undefined {
  for (const [english, russian] of choices) {
    const values = english.exec(text);
    if (!values) continue;
    return russian.replace(/\{(=?)(\d)\}/g, (_, spelt, place) => {
      const value = values[place] ?? "";
      return spelt ? value.replace(/ (or|and) /, ", ") : reworded(value);
    });
  }
}
