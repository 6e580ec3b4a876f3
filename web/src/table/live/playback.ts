import type { LiveStep, Message, Schemas, TableState } from "../../api/client";
import { PACES, settings } from "../../browser/settings";
import type { GameModule } from "../gameModule";
import { lineOfPlay, logOf } from "./history";

/** More events than this behind, and the table catches up without animating. */
const MOST_BEHIND = 120;

export interface ShownEvent {
  /** Its place in the log, which tells two like events apart. */
  number: number;
  event: Message;
}

export interface Shown {
  state: TableState;
  /** The steps that led to it. */
  line: Line;
  log: Message[];
  shownEvent: ShownEvent | null;
  /** Steps are still being shown, so `state.actions` is out of date. */
  playing: boolean;
}

type Line = Schemas["LoggedStep"][];

export function atRest(state: TableState, line: Line): Shown {
  return { state, line, log: logOf(line), shownEvent: null, playing: false };
}

/** A hidden tab's timers are slowed, and nobody is watching it, so it shows steps at once. */
export function pace(): number {
  return document.hidden ? 0 : (PACES[settings.get().speed] ?? 1);
}

type Animator = Pick<GameModule, "timingOf" | "viewAfter">;

/** Shows steps in order, one event at a time, however fast they arrive. */
export class Playback {
  private readonly queue: LiveStep[] = [];
  private readonly game: Animator;
  private readonly pace: () => number;
  private readonly show: (shown: Shown) => void;
  private shown: Shown;
  /** The events not yet shown. Steps are no measure, as most may be silent passes. */
  private behind = 0;
  /** The last step received. */
  step: number;

  constructor(
    state: TableState,
    line: Line,
    game: Animator,
    pace: () => number,
    show: (shown: Shown) => void,
  ) {
    this.shown = atRest(state, line);
    this.step = state.step;
    this.game = game;
    this.pace = pace;
    this.show = show;
  }

  add(step: LiveStep): void {
    if (step.step <= this.step) return;
    this.step = step.step;
    this.queue.push(step);
    this.behind += step.events.length;
    if (!this.shown.playing) void this.play();
  }

  private async play(): Promise<void> {
    this.update({ playing: true });
    for (let step = this.queue.shift(); step; step = this.queue.shift()) {
      const logged = { step: step.step, back_to: step.back_to, events: step.events };
      const line = lineOfPlay([logged], this.shown.line);
      if (step.back_to) {
        this.behind -= step.events.length;
        this.update({ state: step, line, log: logOf(line) });
        continue;
      }
      for (const event of step.events) {
        this.behind--;
        const { state, log } = this.shown;
        const view = state.view && step.view && this.game.viewAfter(state.view, event, step.view);
        const ms = this.behind > MOST_BEHIND ? 0 : this.game.timingOf(event).ms * this.pace();
        const shownEvent = ms ? { number: log.length, event } : null;
        this.update({ state: { ...state, view }, log: [...log, event], shownEvent });
        if (ms) await new Promise((resolve) => setTimeout(resolve, ms));
      }
      this.update({ state: step, line, shownEvent: null });
    }
    this.update({ playing: false });
  }

  private update(change: Partial<Shown>): void {
    this.shown = { ...this.shown, ...change };
    this.show(this.shown);
  }
}
