import { type PointerEvent as ReactPointerEvent, useState } from "react";
import type { Action, Message } from "../../api/client";
import { useTable } from "../context";
import { complete } from "./actions";
import { type Anchor, type Point, pieceUnder } from "./anchors";

const DRAG_PIXELS = 10;

/** The thing selected, and the start of the action that it stands for. */
export interface Selection {
  anchor: Anchor;
  prefix: Action;
}

export interface Gestures {
  actions: Action[];
  send(action: Action): void;
}

interface Aim {
  step: number;
  selection?: Selection;
  aimed?: number;
  hovered?: number;
  dragFrom?: Point;
  /** Why the last thing touched cannot be used. */
  refusal?: Message;
}

/**
 * Building an action by touch: pick a thing up, aim it, confirm. Nothing is sent until then.
 * `implied` is the prefix of a question that asks only for a piece. `gestures` stand in for
 * the table's own actions, where one gesture is not one action.
 */
export function useAiming(implied: Action | undefined, gestures?: Gestures) {
  const table = useTable();
  const { actions, send } = gestures ?? table;
  const { step } = table.state;
  const [kept, setAim] = useState<Aim>({ step });
  const current: Aim = kept.step === step && actions.length > 0 ? kept : { step };
  const { direct, targets } = complete(actions, current.selection?.prefix ?? implied);
  const [counted, setCounted] = useState<{ step: number; number: number }>();
  const numbers = actions.filter(([verb]) => verb === "number").map(([, n]) => Number(n));
  // A share starts from the least, and X from the most that can be paid.
  const usual = numbers.at(table.state.view?.asking?.kind === "share" ? 0 : -1);
  const number = numbers.find((one) => counted?.step === step && counted.number === one) ?? usual;
  const pointedAt = current.aimed ?? current.hovered;
  const counting: Action | undefined = number === undefined ? undefined : ["number", number];

  function drag(down: ReactPointerEvent, selection: Selection) {
    if (down.button !== 0) return;
    const from = { x: down.clientX, y: down.clientY };
    const home = down.currentTarget.getBoundingClientRect();
    const ways = complete(actions, selection.prefix);
    const done = new AbortController();
    let dragging = false;

    function targetUnder(event: PointerEvent): number | undefined {
      const id = pieceUnder(event);
      return id !== null && ways.targets.has(id) && `piece:${id}` !== selection.anchor
        ? id
        : undefined;
    }
    function move(event: PointerEvent) {
      dragging ||= Math.hypot(event.x - from.x, event.y - from.y) > DRAG_PIXELS;
      if (!dragging) return;
      const hovered = targetUnder(event);
      setAim((old) =>
        old.dragFrom === from && old.hovered === hovered
          ? old
          : { step, selection, hovered, dragFrom: from },
      );
    }
    function drop(event: PointerEvent) {
      done.abort();
      if (!dragging) return;
      const id = targetUnder(event);
      const onTable = selection.anchor.startsWith("hand") && event.y < home.top;
      const action = id === undefined ? onTable && ways.direct : ways.targets.get(id);
      // A drag that comes to nothing was probably an unsteady click, so the thing stays selected.
      setAim(action ? { step } : { step, selection });
      if (action && event.type === "pointerup") send(action);
      swallowNextClick();
    }
    addEventListener("pointermove", move, done);
    addEventListener("pointerup", drop, done);
    addEventListener("pointercancel", drop, done);
  }

  return {
    ...current,
    actions,
    targets,
    pointedAt,
    /** In a question that asks for a number: those on offer, and the one that is set. */
    numbers,
    number,
    setNumber: (number: number) => setCounted({ step, number }),
    /** What confirming would send. */
    chosen: current.aimed === undefined ? direct : targets.get(current.aimed),
    /** What is worth a forecast. */
    considered: pointedAt === undefined ? counting : targets.get(pointedAt),
    confirm(action: Action) {
      setAim({ step });
      send(action);
    },
    take: (selection: Selection) => setAim({ step, selection }),
    refuse: (refusal: Message) => setAim({ step, refusal }),
    release: () => setAim({ step }),
    hover(id: number | undefined) {
      const hovered = id !== undefined && targets.has(id) ? id : undefined;
      if (!current.dragFrom && hovered !== current.hovered) setAim({ ...current, hovered });
    },
    /** The first touch aims, and the second confirms. */
    aim(id: number) {
      const action = targets.get(id);
      if (action && current.aimed === id) send(action);
      else setAim({ step, selection: current.selection, aimed: id });
    },
    drag,
  };
}

export type Aiming = ReturnType<typeof useAiming>;

/** The browser follows the end of a drag or a long press with a click that nobody meant. */
export function swallowNextClick(): void {
  const swallow = (event: Event) => event.stopPropagation();
  addEventListener("click", swallow, { capture: true, once: true });
  setTimeout(() => removeEventListener("click", swallow, { capture: true }), 50);
}
