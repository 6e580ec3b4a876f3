const CODE_PAGES = {
  "windows-1251": "Windows-1251",
  "koi8-r": "KOI8-R",
  ibm866: "DOS 866",
  "windows-1252": "Windows-1252",
};

export interface Decoded {
  text: string;
  /** The code page, where it had to be guessed. */
  guess?: string;
}

function decode(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** With no mark, UTF-16 shows in the zero that goes with every space, digit and line's end. */
function unicodeForm(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const zero = bytes.indexOf(0);
  if (zero < 0) return "utf-8";
  return zero % 2 ? "utf-16le" : "utf-16be";
}

/** How much of a text is words as people write them: in Russian, or in Latin with a few accents. */
function likeness(text: string): number {
  const words = text.match(/[\w\u0080-\uffff]+/g) ?? [];
  const russian = words.filter((word) => /^[А-ЯЁ]?[а-яё]+$/.test(word)).join("");
  const capitals = words.filter((word) => /^[А-ЯЁ]+$/.test(word)).join("");
  const latin = words.filter((word) => /^[a-zÀ-ÿ]+$/i.test(word) && /[a-z]/i.test(word)).join("");
  const common = (russian + capitals).match(/[оеаинтсрвл]/gi)?.length ?? 0;
  return russian.length + capitals.length / 2 + 2 * common + latin.length;
}

function guessCodePage(bytes: Uint8Array): Decoded | undefined {
  const readings = Object.entries(CODE_PAGES).map(([encoding, guess]) => ({
    text: new TextDecoder(encoding).decode(bytes),
    guess,
  }));
  return readings.toSorted((one, other) => likeness(other.text) - likeness(one.text))[0];
}

/** A file's text, however it was saved. Nothing, if it is not text. */
export function decodeFile(bytes: Uint8Array): Decoded | undefined {
  const form = unicodeForm(bytes);
  const text = decode(bytes, form);
  const decoded = text !== undefined ? { text } : form === "utf-8" && guessCodePage(bytes);
  return decoded && !/[^\P{Cc}\t\n\r]/u.test(decoded.text) ? decoded : undefined;
}
