import { Stored } from "../../../../app/stored";
import { entriesOf, nameOf } from "../lines";

export type Subject = "armies" | "fields";

/** All are whole files, as they would be exported. Players' browsers hold this shape. */
export interface Papers {
  draft: string;
  saved: string[];
  /** Drafts that were never saved, and made way for others. The latest is first. */
  aside: string[];
}

/** A tab's name outlasts a reload, and needs neither room in storage nor leave to use it. */
function readPocket(): Record<string, string | undefined> {
  try {
    return { ...JSON.parse(window.name) };
  } catch {
    return {};
  }
}

/** A player's armies or battlefields. Where storage fails, they last as long as the tab. */
export class Desk extends Stored<Papers> {
  readonly subject: Subject;
  readonly blank: string;

  constructor(subject: Subject, blank: string) {
    super(`battles.${subject}.1`, { draft: blank, saved: [], aside: [] });
    this.subject = subject;
    this.blank = blank;
    addEventListener("beforeunload", (event) => this.atRisk && event.preventDefault());
  }

  get atRisk(): boolean {
    return this.key in readPocket();
  }

  /** Puts a text in the draft's place. The draft is set aside, unless it can be had elsewhere. */
  open(text: string, bundled: string[]): void {
    this.update(({ draft, saved, aside }) => {
      const empty = entriesOf(draft).length === 0;
      const safe = empty || [this.blank, text, ...bundled, ...saved].includes(draft);
      const others = aside.filter((other) => other !== text && other !== draft);
      return { draft: text, saved, aside: safe ? others : [draft, ...others] };
    });
  }

  /** It takes the place of any other of the same name. */
  save(text: string): void {
    this.update(({ saved, aside }) => ({
      draft: text,
      saved: [text, ...saved.filter((other) => nameOf(other) !== nameOf(text))],
      aside,
    }));
  }

  discard(pile: "saved" | "aside", text: string): void {
    this.update((papers) => ({ ...papers, [pile]: papers[pile].filter((one) => one !== text) }));
  }

  protected override read(): string | null {
    return readPocket()[this.key] ?? super.read();
  }

  protected override write(json: string): void {
    let spare: string | undefined;
    try {
      super.write(json);
    } catch {
      spare = json;
    }
    window.name = JSON.stringify({ ...readPocket(), [this.key]: spare });
  }
}

export const armyDesk = new Desk("armies", "Name:\nBudget: 500\n");
export const fieldDesk = new Desk(
  "fields",
  "Name:\nTable: 1600 x 1000\n\ncamp 0 0 400 1000\ncamp 1200 0 1600 1000\n",
);
