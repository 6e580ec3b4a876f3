// An army and a battlefield are each a text, which is edited a line at a time. So comments, and
// lines that cannot be read, stay as their author wrote them.

export function linesOf(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

/** What a line says, without its comment. */
export function gistOf(line: string): string {
  return line.replace(/#.*/, "").trim();
}

/** Rewrites a line, numbered from 1, and keeps its comment. With null, takes the line out. */
export function withLine(text: string, number: number, gist: string | null): string {
  const lines = linesOf(text);
  const comment = /\s*#.*/.exec(lines[number - 1] ?? "")?.[0] ?? "";
  return lines.toSpliced(number - 1, 1, ...(gist === null ? [] : [gist + comment])).join("\n");
}

export function withNewLine(text: string, gist: string): string {
  const lines = linesOf(text.trimEnd());
  const gap = isHeading(lines.at(-1) ?? "") ? [""] : [];
  return [...lines, ...gap, gist, ""].join("\n");
}

type Heading = "Name" | "Budget" | "Table";

export function isHeading(line: string): boolean {
  return /^\s*(name|about|budget|table)( \(ru\))?\s*:/i.test(line);
}

function findHeading(text: string, heading: Heading): number {
  const start = new RegExp(`^\\s*${heading}\\s*:`, "i");
  return linesOf(text).findIndex((line) => start.test(line)) + 1;
}

export function headingOf(text: string, heading: Heading): string {
  const line = linesOf(text)[findHeading(text, heading) - 1] ?? "";
  return gistOf(line.slice(line.indexOf(":") + 1));
}

export function withHeading(text: string, heading: Heading, value: string | number): string {
  const [number, gist] = [findHeading(text, heading), gistOf(`${heading}: ${value}`)];
  return number ? withLine(text, number, gist) : `${gist}\n${text}`;
}

export function nameOf(text: string): string {
  return headingOf(text, "Name");
}

/** The lines that are neither blank nor headings. */
export function entriesOf(text: string): { line: number; gist: string }[] {
  return linesOf(text)
    .map((line, index) => ({ line: index + 1, gist: gistOf(line) }))
    .filter(({ gist }) => gist && !isHeading(gist));
}
