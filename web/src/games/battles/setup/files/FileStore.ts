import { useDebouncedQuery } from "../../../../api/useDebouncedQuery";
import { Stored, useStored } from "../../../../browser/stored";
import { keepPicked } from "../battle/plan";
import { isBegun, type Line, nameOf, textOf } from "../lines";
import type { Subject } from "../server";
import { Outlines } from "./outlines";

/** All are whole files, as they would be exported. Players' browsers store this shape. */
export interface StoredFiles {
  draft: string;
  saved: string[];
  /** Drafts that were never saved, and made way for others. The latest is first. */
  aside: string[];
}

interface Version {
  text: string;
  /** It is another army or battlefield, and not an edit of this one. */
  other: boolean;
}

/** A tab's name outlasts a reload, and needs neither room in storage nor permission to use it. */
function readTabStorage(): Record<string, string | undefined> {
  try {
    return { ...JSON.parse(window.name) };
  } catch {
    return {};
  }
}

/** A player's armies or battlefields. Where storage fails, they last as long as the tab. */
export class FileStore extends Stored<StoredFiles> {
  readonly subject: Subject;
  readonly blank: string;
  readonly outlines: Outlines;
  /** The drafts that Undo and Redo lead to, the nearest first. */
  history = { past: [] as Version[], future: [] as Version[] };
  private bundled: string[] = [];

  constructor(subject: Subject, blank: string) {
    super(`battles.${subject}.1`, { draft: blank, saved: [], aside: [] });
    this.subject = subject;
    this.blank = blank;
    this.outlines = new Outlines(subject);
    addEventListener("beforeunload", (event) => this.atRisk && event.preventDefault());
  }

  get atRisk(): boolean {
    return this.key in readTabStorage();
  }

  /** Has the server read every file that is stored. */
  async readAll(ready: { text: string; lines: Line[] }[]): Promise<void> {
    this.bundled = ready.map(({ text }) => text);
    this.outlines.learn(ready.flatMap(({ lines }) => lines));
    await this.outlines.fetch([this.blank, ...textsOf(this.get())]);
  }

  nameOf(text: string): string {
    return nameOf(this.outlines.of(text));
  }

  /** The text of some edited lines. The page knows what it meant by those that it wrote. */
  written(lines: Line[]): string {
    this.outlines.learn(lines.filter((line) => line.heading ?? line.purchase ?? line.feature));
    return textOf(lines);
  }

  /** Whether a text holds any work. */
  isBegun(text: string): boolean {
    return text !== this.blank && isBegun(this.outlines.of(text));
  }

  remember(other = false): void {
    this.history = { past: [{ text: this.get().draft, other }, ...this.history.past], future: [] };
  }

  show(draft: string): void {
    this.update((files) => ({ ...files, draft }));
  }

  /** Undo, or Redo. */
  travel(to: "past" | "future"): void {
    const [next, ...rest] = this.history[to];
    if (!next) return;
    const from = to === "past" ? "future" : "past";
    const left = [{ text: this.get().draft, other: next.other }, ...this.history[from]];
    this.history = { ...this.history, [to]: rest, [from]: left };
    if (next.other) this.swap(next.text);
    else this.show(next.text);
  }

  open(text: string): void {
    if (text === this.get().draft) return;
    this.remember(true);
    this.swap(text);
  }

  /** Puts a text in the draft's place. The draft is set aside, unless it can be had elsewhere. */
  private swap(text: string): void {
    const { draft, saved, aside } = this.get();
    const safe = !this.isBegun(draft) || [...this.bundled, ...saved].includes(draft);
    const others = aside.filter((other) => other !== text && other !== draft);
    keepPicked(this.subject, draft, saved.includes(draft) ? this.nameOf(draft) : undefined);
    this.update(() => ({ draft: text, saved, aside: safe ? others : [draft, ...others] }));
  }

  /** It takes the place of any other of the same name. */
  save(text: string): void {
    this.update(({ saved, aside }) => ({
      draft: text,
      saved: [text, ...saved.filter((other) => this.nameOf(other) !== this.nameOf(text))],
      aside,
    }));
  }

  discard(pile: "saved" | "aside", text: string): void {
    this.update((files) => ({ ...files, [pile]: files[pile].filter((one) => one !== text) }));
  }

  protected override read(): string | null {
    return readTabStorage()[this.key] ?? super.read();
  }

  protected override write(json: string): void {
    let spare: string | undefined;
    try {
      super.write(json);
    } catch {
      spare = json;
    }
    window.name = JSON.stringify({ ...readTabStorage(), [this.key]: spare });
  }
}

const textsOf = ({ draft, saved, aside }: StoredFiles) => [draft, ...saved, ...aside];

/** A store's files. What is typed as text, or written in another tab, is sent to be read. */
export function useFiles(store: FileStore): StoredFiles {
  const files = useStored(store);
  const unread = textsOf(files).filter((text) => !store.outlines.knows(text));
  useDebouncedQuery(`outlines of ${store.subject}`, store.outlines.fetch, unread);
  return files;
}

export const armyFiles = new FileStore("armies", "Name:\nBudget: 500\n");
export const fieldFiles = new FileStore(
  "fields",
  "Name:\nTable: 1600 x 1000\n\ncamp 0 0 400 1000\ncamp 1200 0 1600 1000\n",
);
