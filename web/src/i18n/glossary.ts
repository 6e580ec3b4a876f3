/**
 * The server names cards and quotes their text in English, which is also how they are identified.
 * A Russian page collects their Russian as it arrives, and looks it up as it draws them.
 */
const known = new Map<string, string>();
let anyKnown: RegExp | null = null;
let active = false;

export function addToGlossary(pairs: Record<string, string>): void {
  active = true;
  for (const [english, russian] of Object.entries(pairs)) {
    if (!english || !russian || known.get(english) === russian) continue;
    known.set(english, russian);
    anyKnown = null;
  }
}

/**
 * Parses an answer, and adds to the glossary any `name_ru` beside a `name`, and any `russian`: a
 * glossary itself, or the Russian of the `text` or `name` beside it.
 */
export function parseAndLearn<T>(json: string): T {
  if (!active) return JSON.parse(json);
  return JSON.parse(json, function (this: Record<string, string>, key, value) {
    if (key === "russian" && typeof value === "string") {
      addToGlossary({ [this.text ?? this.name ?? ""]: value });
    } else if (key === "russian") addToGlossary(value);
    else if (key.endsWith("_ru")) addToGlossary({ [this[key.slice(0, -3)] ?? ""]: value });
    return value;
  });
}

/** A list or a sum is put into Russian part by part, but only if every part is known. */
export function localize(text = ""): string {
  if (!active || !/[a-z]|[A-Z]{2}/.test(text)) return text;
  const whole = known.get(text);
  if (whole) return whole;
  anyKnown ??= new RegExp(`(?<![a-z])(?:${longestFirst().join("|")})(?![a-z])`, "g");
  const pieced = text.replace(anyKnown, (part) => known.get(part) ?? part);
  return /[a-z]/.test(pieced) ? text : pieced;
}

function longestFirst(): string[] {
  const terms = [...known.keys()].sort((one, other) => other.length - one.length);
  return terms.map((term) => term.replace(/[^\w\s]/g, "\\$&"));
}
