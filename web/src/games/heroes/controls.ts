import { createContext, type MouseEvent, type PointerEvent, use, useState } from "react";
import type { Action, Outcome, Schemas } from "../../app/api";
import { complete, startsWith } from "../../table/actions";
import type { Anchor } from "../../table/anchors";
import { useTable } from "../../table/context";
import { type Grip, useAiming } from "../../table/useAiming";
import { useForecast } from "../../table/useForecast";
import { useInspection } from "../../table/useInspection";
import { type AnyPiece, type HeroesView, seenBy } from "./view";

/** The verb that a card in hand stands for, and the one that a piece does, by the question. */
const HAND_VERBS: Record<string, string> = { main: "play", ambush: "ambush", discard: "discard" };
const PIECE_VERBS: Record<string, string> = { defend: "defend", target: "target" };

export type Glow = "ready" | "held" | "target" | "aimed" | undefined;
/** A piece by its id, or a card in hand by its name. */
export type Subject = number | string;

/** What touching each thing on the table does. */
export function useBoardControls() {
  const { state, actions, viewer, send } = useTable();
  const view = seenBy(state.view as HeroesView, viewer);
  const question = actions.length > 0 ? view.asking?.kind : undefined;
  const pieceVerb = PIECE_VERBS[question ?? ""];
  const aiming = useAiming(pieceVerb ? [pieceVerb] : undefined);
  const outcomes = useForecast(
    aiming.considered ?? (question === "defend" ? ["allow"] : undefined),
  );
  const { subject, inspect } = useInspection<Subject>();
  const [keptHidden, setKeptHidden] = useState<number[]>([]);

  const offered = (prefix: Action) => actions.some((action) => startsWith(action, prefix));
  const reveals = actions.filter(
    ([verb, id]) => verb === "reveal" && !keptHidden.includes(Number(id)),
  );

  function glowOf(anchor: Anchor, grip: Grip | undefined): Glow {
    if (aiming.grip?.anchor === anchor) return "held";
    return grip && aiming.targets.size === 0 ? "ready" : undefined;
  }

  function wiring(anchor: Anchor, glow: Glow, grip: Grip | undefined, about: Subject) {
    return {
      ...inspect(about),
      "data-anchor": anchor,
      "data-glow": glow,
      "data-live": glow !== undefined,
      "aria-pressed": glow && (glow === "held" || glow === "aimed"),
      onPointerDown(event: PointerEvent) {
        if (grip && glow !== "target" && glow !== "aimed") {
          aiming.drag(event, aiming.grip?.anchor === anchor ? aiming.grip : grip);
        }
      },
    };
  }

  function forPiece(piece: AnyPiece) {
    const { id } = piece;
    const anchor: Anchor = `piece:${id}`;
    const deeds = piece.card === null || question !== "main" ? [] : piece.deeds;
    const deed = deeds.find(({ action }) => offered(action));
    const grip = deed && { anchor, prefix: deed.action };
    const revealable = offered(["reveal", id]);
    let glow = glowOf(anchor, grip);
    if (aiming.targets.has(id)) glow = aiming.aimed === id ? "aimed" : "target";
    if (revealable) glow = keptHidden.includes(id) ? "ready" : "held";

    function onClick() {
      if (aiming.targets.has(id)) aiming.aim(id);
      else if (revealable) setKeptHidden(toggled(keptHidden, id));
      else if (glow === "held" && aiming.chosen && aiming.aimed === undefined) send(aiming.chosen);
      else if (grip && glow !== "held") aiming.take(grip);
      else if (deeds[0]?.refusal && !grip) aiming.refuse(deeds[0].refusal);
      else aiming.release();
    }
    return {
      ...wiring(anchor, glow, grip, id),
      onClick,
      onMouseEnter: () => aiming.hover(id),
      onMouseLeave: () => aiming.hover(undefined),
    };
  }

  function forHeld(held: Schemas["HeldCard"], place: number) {
    const anchor: Anchor = `hand:${place}`;
    const prefix = [HAND_VERBS[question ?? ""] ?? "", held.card];
    const grip = offered(prefix) ? { anchor, prefix } : undefined;
    const glow = glowOf(anchor, grip);

    function onClick(event: MouseEvent) {
      const { direct } = complete(actions, prefix);
      // A finger has not hovered, so its first touch only shows the card.
      const seen = (event.nativeEvent as globalThis.PointerEvent).pointerType !== "touch";
      if (direct && (glow === "held" || (seen && question === "main"))) send(direct);
      else if (grip && glow !== "held") aiming.take(grip);
      else if (held.refusal && question) aiming.refuse(held.refusal);
      else aiming.release();
    }
    return { ...wiring(anchor, glow, grip, held.card), onClick };
  }

  return {
    view,
    question,
    aiming,
    outcomes,
    subject,
    forPiece,
    forHeld,
    offered,
    reveals,
    /** What the likeliest outcome does to a piece. */
    harmTo: (id: number) => certain(outcomes)?.harm.find(({ piece }) => piece === id),
    confirmReveals() {
      send(...reveals, ["done"]);
      setKeptHidden([]);
    },
  };
}

function certain(outcomes: Outcome[]): Outcome | undefined {
  return outcomes[0]?.chance === 1 ? outcomes[0] : undefined;
}

export function toggled<T>(items: T[], item: T): T[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}

type Controls = ReturnType<typeof useBoardControls>;

export const ControlsContext = createContext<Controls | null>(null);

export function useControls(): Controls {
  const controls = use(ControlsContext);
  if (!controls) throw new Error("This belongs inside the Heroes board.");
  return controls;
}
