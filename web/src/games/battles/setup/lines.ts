// An army and a battlefield are each a text, which only the server reads. The page edits it a line
// at a time, so comments, and lines that cannot be read, stay as their author wrote them.

import type { Schemas } from "../../../api/client";

/** A line of a file, and what the server says that it means. */
export type Line = Schemas["BattlesLine"];
type Title = "Name" | "Budget" | "Table";

export function split(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

export function textOf(lines: Line[]): string {
  return lines.map(({ text }) => text).join("\n");
}

const BLANK: Line = { text: "", comment: "" };

/** What the page writes on a line, and what it means by that. */
export type Wording = Omit<Line, "comment">;

/** Rewrites a line, numbered from 1, and keeps its comment. With null, takes the line out. */
export function withLine(lines: Line[], number: number, wording: Wording | null): Line[] {
  if (!wording) return lines.toSpliced(number - 1, 1);
  const { comment } = lines[number - 1] ?? BLANK;
  return lines.toSpliced(number - 1, 1, { ...wording, text: wording.text + comment, comment });
}

export function withNewLine(lines: Line[], wording: Wording): Line[] {
  const kept = lines.slice(0, lines.findLastIndex(({ text }) => text.trim()) + 1);
  const gap = kept.at(-1)?.heading ? [BLANK] : [];
  return [...kept, ...gap, { ...wording, comment: "" }, BLANK];
}

export function headingOf(lines: Line[], title: Title | "Name (ru)"): Line["heading"] {
  return lines.find(({ heading }) => heading?.title === title)?.heading;
}

export function heading(title: Title, value: string | number[]): Line {
  const numbers = typeof value === "string" ? [] : value;
  const said = typeof value === "string" ? value : value.join(" x ");
  return {
    text: `${title}: ${said}`.trim(),
    comment: "",
    heading: { title, value: said, numbers, translates: "" },
  };
}

export function withHeading(lines: Line[], title: Title, value: string | number[]): Line[] {
  const number = lines.findIndex((line) => line.heading?.title === title) + 1;
  return number
    ? withLine(lines, number, heading(title, value))
    : [heading(title, value), ...lines];
}

export function nameOf(lines: Line[]): string {
  return headingOf(lines, "Name")?.value ?? "";
}

/** A ready army's or battlefield's Russian name goes with its English one. A player's own stays. */
export function renamed(lines: Line[], name: string): Line[] {
  const own = lines.filter(
    ({ heading }) => !(heading?.title === "Name (ru)" && heading.translates),
  );
  return withHeading(own, "Name", name);
}

/** The name that a reader of this language knows it by, until it is renamed. */
export function shownName(lines: Line[], language: string): string {
  const [name, russian] = [nameOf(lines), headingOf(lines, "Name (ru)")];
  return language === "ru" && name && russian?.translates === name ? russian.value : name;
}

/** Whether it holds anything but a budget or a table's size. */
export function isBegun(lines: Line[]): boolean {
  return lines.some(({ text, comment, heading }) =>
    heading ? comment || (heading.value && heading.numbers.length === 0) : text.trim(),
  );
}
