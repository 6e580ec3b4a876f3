import { isTemporary } from "../../../../api/client";
import { type Line, split } from "../lines";
import type { Subject } from "../server";
import { outlineText } from "../server";

/**
 * What each line means: as the server read it, or as the page wrote it. So a text that has been
 * read once can be edited, undone and saved with no network.
 */
export class Outlines {
  private readonly subject: Subject;
  private readonly known = new Map<string, Line>([["", { text: "", comment: "" }]]);

  constructor(subject: Subject) {
    this.subject = subject;
  }

  learn(lines: Line[]): void {
    for (const line of lines) this.known.set(line.text, line);
  }

  knows(text: string): boolean {
    return split(text).every((line) => this.known.has(line));
  }

  /** A line that is yet to be read means nothing, and so no edit touches it. */
  of(text: string): Line[] {
    return split(text).map((line) => this.known.get(line) ?? { text: line, comment: "" });
  }

  /** A text that the server refuses stays unread, and is no hindrance to the others. */
  fetch = async (texts: string[]): Promise<void> => {
    const unread = [...new Set(texts)].filter((text) => !this.knows(text));
    const read = (text: string) =>
      outlineText(this.subject, text).then(
        ({ lines }) => this.learn(lines),
        (error) => (isTemporary(error) ? Promise.reject(error) : undefined),
      );
    await Promise.all(unread.map(read));
  };
}
