// The page's twin of `Reason.worded` in src/kitchentable/core/errors.py, which gives the format.
// i18next has no nested messages, so the slots are filled here, in one pass: what a value holds is
// never read as a slot.
import { localize } from "../glossary";
import type { Language } from "../language";

export interface Reason {
  code: string;
  values: Record<string, unknown>;
}

export type PhraseOf = (key: string) => string | undefined;

const SLOT = /\{\{(\w+)((?:, \w+)*)\}\}/g;
const CONJUNCTIONS = { en: { or: "or", and: "and" }, ru: { or: "или", and: "и" } };

class Unworded extends Error {}

/** Nothing, if some code in it has no phrase, or some slot no value. */
export function wordReason(
  reason: Reason,
  language: Language,
  phraseOf: PhraseOf,
): string | undefined {
  function sentence({ code, values }: Reason): string {
    const phrase = phraseOf(`${code}_${pluralOf(values.count, language)}`) ?? phraseOf(code);
    if (phrase === undefined) throw new Unworded();
    const text = phrase.replace(SLOT, (_, name, formats) =>
      word(values[name], formats.split(", ")),
    );
    const places = listOf(values.where).map((place) => `${word(place)}:`);
    return [...places, text, ...listOf(values.hints).map((hint) => word(hint))].join(" ");
  }

  function word(value: unknown, formats: string[] = []): string {
    if (value === undefined) throw new Unworded();
    if (typeof value === "string")
      return formats.includes("verbatim") ? value : (phraseOf(`value.${value}`) ?? localize(value));
    if (typeof value === "number" && formats.includes("number"))
      return value.toLocaleString(language);
    if (Array.isArray(value))
      return joined(
        value.map((item) => word(item, formats)),
        formats,
        language,
      );
    return value && typeof value === "object" ? sentence(value as Reason) : String(value);
  }

  try {
    return sentence(reason);
  } catch (error) {
    if (error instanceof Unworded) return undefined;
    throw error;
  }
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

function pluralOf(count: unknown, language: Language): string {
  return new Intl.PluralRules(language).select(Number.isInteger(count) ? Number(count) : 0);
}

function joined(items: string[], formats: string[], language: Language): string {
  const [, last] =
    Object.entries(CONJUNCTIONS[language]).find(([name]) => formats.includes(name)) ?? [];
  if (!last) return items.join(formats.includes("commas") ? ", " : " ");
  return items.length > 1
    ? `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}`
    : items.join();
}
