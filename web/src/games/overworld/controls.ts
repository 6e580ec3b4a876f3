import "../../table/cards/input/glow.css";
import { createContext, type MouseEvent, type PointerEvent, use, useState } from "react";
import type { Action, Message } from "../../api/client";
import { useTable } from "../../table/context";
import { startsWith } from "../../table/input/actions";
import { pieceAnchor } from "../../table/input/anchors";
import { useAiming } from "../../table/input/useAiming";
import { useInspection } from "../../table/input/useInspection";
import { useAutoFight } from "./fight/useAutoFight";
import { BARE_HANDED, costsOf, sameAction, UNAIMED, WALKS, waysOf } from "./gestures";
import type { Slot, View } from "./view";

/** Something that can be looked at closely. */
export type Subject =
  { cell: number } | { card: string } | { monster: string } | { seat: number; slot?: Slot };

export type Panel = "craft" | "explore";

/** How a piece answers to touch, besides being aimed at. */
interface Handling {
  /** The start of the gestures that picking it up begins. */
  prefix?: Action;
  refusal?: Message | null;
  about?: Subject;
}

export function useBoardControls() {
  const { state, actions, send, viewer } = useTable();
  const view = state.view as View;
  const ways = waysOf(view, actions);
  const meant = (gesture: Action | undefined) =>
    ways.filter((way) => gesture && sameAction(way.gesture, gesture)).map((way) => way.action);
  const aiming = useAiming(BARE_HANDED, {
    actions: ways.map((way) => way.gesture),
    send: (gesture) => send(...meant(gesture).slice(0, 1)),
  });
  const near = viewer ?? view.active;
  const autoFight = useAutoFight(
    view,
    aiming.selection !== undefined || aiming.aimed !== undefined,
  );
  const inspection = useInspection<string>();
  const [kept, keep] = useState<{ step?: number; panel?: Panel; pinned?: Subject }>({});
  const { panel, pinned } = kept.step === state.step ? kept : ({} as typeof kept);
  const offered = (prefix: Action) => actions.some((action) => startsWith(action, prefix));

  function release() {
    aiming.release();
    autoFight.stop();
    keep({});
  }

  /** Keeps something in the details, until it is touched again. */
  function pin(about: Subject | undefined) {
    aiming.release();
    const again = JSON.stringify(about) === JSON.stringify(pinned);
    keep(again ? {} : { step: state.step, pinned: about });
  }

  function isWalk(piece: number): boolean {
    return meant(aiming.targets.get(piece)).some(([verb]) => WALKS.includes(String(verb)));
  }

  function glowOf(piece: number, prefix?: Action) {
    if (aiming.aimed === piece) return "aimed";
    if (aiming.selection?.anchor === pieceAnchor(piece)) return "held";
    if (aiming.targets.has(piece)) return isWalk(piece) ? "walk" : "target";
    return prefix && ways.some((way) => startsWith(way.gesture, prefix)) ? "ready" : undefined;
  }

  function touch(piece: number, { prefix, refusal, about }: Handling, byFinger: boolean) {
    const glow = glowOf(piece, prefix);
    const target = aiming.targets.get(piece);
    keep({});
    // A finger has not hovered, so its first touch only shows where a walk would lead.
    if (target && glow === "walk" && !byFinger) aiming.confirm(target);
    else if (target) aiming.aim(piece);
    else if (glow === "held" && aiming.chosen && aiming.aimed === undefined) {
      aiming.confirm(aiming.chosen);
    } else if (prefix && glow === "ready") aiming.take({ anchor: pieceAnchor(piece), prefix });
    else if (refusal && actions.length > 0) aiming.refuse(refusal);
    else pin(glow === "held" ? undefined : about);
  }

  /** Subjects are kept as text, since `useInspection` tells them apart by identity. */
  const inspect = (about: Subject) => inspection.inspect(JSON.stringify(about));

  /** The props of a piece's button. */
  function propsOf(piece: number, handling: Handling = {}) {
    const { prefix, about } = handling;
    const glow = glowOf(piece, prefix);
    return {
      ...(about && inspect(about)),
      "data-anchor": pieceAnchor(piece),
      "data-glow": glow,
      "data-live": glow !== undefined,
      "aria-pressed": glow && (glow === "held" || glow === "aimed"),
      onMouseEnter: () => aiming.hover(piece),
      onMouseLeave: () => aiming.hover(undefined),
      onPointerDown(event: PointerEvent) {
        if (prefix && (glow === "ready" || glow === "held")) {
          aiming.drag(event, { anchor: pieceAnchor(piece), prefix });
        }
      },
      onClick({ nativeEvent }: MouseEvent) {
        touch(piece, handling, (nativeEvent as globalThis.PointerEvent).pointerType === "touch");
      },
    };
  }

  /** Sends an action, if it is legal. */
  function act(action: Action) {
    if (!offered(action)) return;
    aiming.release();
    send(action);
  }

  /** An action with no target is done at once, unless it loses something, which is then said first. */
  function begin(verb: string) {
    if (UNAIMED.includes(verb) && costsOf(view, [verb]).length === 0) act([verb]);
    else aiming.take({ anchor: pieceAnchor(near), prefix: ["deed", verb] });
  }

  const [kind, id = ""] = (aiming.selection?.prefix ?? []).map(String);
  return {
    view,
    aiming,
    /** The seat whose hand is laid out. */
    near,
    question: actions.length > 0 ? view.asking?.kind : undefined,
    /** Refusals and ranges, while they are the viewer's to see. */
    offers: actions.length > 0 ? view.offers : null,
    held: { [kind ?? "nothing"]: id } as { card?: string; deed?: string; slot?: string },
    /** The actions that confirming could send. */
    chosen: meant(aiming.chosen),
    /** The actions that are being pointed at. */
    considered: meant(aiming.considered ?? aiming.chosen),
    hovered: inspection.subject ? (JSON.parse(inspection.subject) as Subject) : undefined,
    pinned,
    pin,
    panel: actions.length > 0 ? panel : undefined,
    open(panel: Panel) {
      aiming.release();
      keep({ step: state.step, panel });
    },
    offered,
    act,
    begin,
    autoFight,
    release,
    inspect,
    propsOf,
  };
}

export type Controls = ReturnType<typeof useBoardControls>;

export const ControlsContext = createContext<Controls | null>(null);

export function useControls(): Controls {
  const controls = use(ControlsContext);
  if (!controls) throw new Error("This must be inside the Board.");
  return controls;
}
