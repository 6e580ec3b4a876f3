import { expect, test } from "vitest";
import { decodeFile } from "./decoding";

function inCodePage(text: string, encoding: string): Uint8Array {
  const letters = new TextDecoder(encoding).decode(Uint8Array.from(Array(256).keys()));
  return Uint8Array.from(text, (letter) => letters.indexOf(letter));
}

const ARMY = "Name: Крыло Сокола\r\n1 Falcon\r\n";

test("Unicode is read in any form, with or without its mark", () => {
  for (const text of [ARMY, `\ufeff${ARMY}`]) {
    const wide = () => Buffer.from(text, "utf16le");
    for (const bytes of [Buffer.from(text), wide(), wide().swap16()]) {
      expect(decodeFile(bytes)).toEqual({ text: ARMY });
    }
  }
});

test.each([
  ["windows-1251", "Windows-1251"],
  ["koi8-r", "KOI8-R"],
  ["ibm866", "DOS 866"],
])("Russian in %s is read, and the guess is owned up to", (encoding, guess) => {
  for (const text of [ARMY, "1 Сокол\n2 клоп\n", "Name: СТАРАЯ МЕЛЬНИЦА\n", "# наша орда\n"]) {
    expect(decodeFile(inCodePage(text, encoding))).toEqual({ text, guess });
  }
});

test("accents are not taken for Russian", () => {
  const text = "Name: Château Müller\n";
  expect(decodeFile(inCodePage(text, "windows-1252"))).toEqual({ text, guess: "Windows-1252" });
});

test("a picture is not text", () => {
  const png = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a, 0, 0, 0, 0x0d];
  expect(decodeFile(Uint8Array.from(png))).toBeUndefined();
});
