import "./glow.css";
import type { MouseEvent, PointerEvent } from "react";
import type { Action, Schemas } from "../../../api/client";
import { complete, startsWith } from "../../input/actions";
import { type Anchor, pieceAnchor } from "../../input/anchors";
import type { Aiming, Grip } from "../../input/useAiming";
import { useInspection } from "../../input/useInspection";

export type Glow = "ready" | "held" | "target" | "aimed" | undefined;
/** A piece by its id, or a card by its name. */
export type Subject = number | string;

/** What every card game does when a card is touched, dragged or looked at. */
export function useTouching(aiming: Aiming) {
  const { subject: hovered, inspect } = useInspection<Subject>();
  const { actions } = aiming;
  const offered = (prefix: Action) => actions.some((action) => startsWith(action, prefix));
  const lifted =
    aiming.grip?.anchor.startsWith("hand") && !aiming.dragFrom && aiming.targets.size === 0;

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

  return {
    /** What is being looked at closely. */
    subject: hovered ?? (lifted ? aiming.grip?.prefix[1] : undefined),
    inspect,
    offered,

    /** How a piece would be picked up, and how it glows. */
    handle(id: number, deeds: Schemas["Deed"][]): { grip: Grip | undefined; glow: Glow } {
      const anchor = pieceAnchor(id);
      const deed = deeds.find(({ action }) => offered(action));
      const grip = deed && { anchor, prefix: deed.action };
      if (!aiming.targets.has(id)) return { grip, glow: glowOf(anchor, grip) };
      return { grip, glow: aiming.aimed === id ? "aimed" : "target" };
    },

    /** Aim at a piece, pick it up, confirm what it is held for, or say why it cannot act. */
    touch(id: number, glow: Glow, grip: Grip | undefined, deeds: Schemas["Deed"][]) {
      const { chosen, aimed } = aiming;
      if (aiming.targets.has(id)) aiming.aim(id);
      else if (glow === "held" && chosen && aimed === undefined) aiming.confirm(chosen);
      else if (grip && glow !== "held") aiming.take(grip);
      else if (deeds[0]?.refusal && !grip) aiming.refuse(deeds[0].refusal);
      else aiming.release();
    },

    wirePiece: (id: number, glow: Glow, grip: Grip | undefined) => ({
      ...wiring(pieceAnchor(id), glow, grip, id),
      onMouseEnter: () => aiming.hover(id),
      onMouseLeave: () => aiming.hover(undefined),
    }),

    /** `verb` is what the card stands for. If `eager`, one click of a mouse is enough. */
    wireHeld(held: Schemas["HeldCard"], place: number, verb: string | undefined, eager: boolean) {
      const anchor: Anchor = `hand:${place}`;
      const prefix = [verb ?? "", held.card];
      const grip = offered(prefix) ? { anchor, prefix } : undefined;
      const glow = glowOf(anchor, grip);

      function onClick(event: MouseEvent) {
        const { direct } = complete(actions, prefix);
        // A finger has not hovered, so its first touch only shows the card.
        const seen = (event.nativeEvent as globalThis.PointerEvent).pointerType !== "touch";
        if (direct && (glow === "held" || (seen && eager))) aiming.confirm(direct);
        else if (grip && glow !== "held") aiming.take(grip);
        else if (held.refusal && actions.length > 0) aiming.refuse(held.refusal);
        else aiming.release();
      }
      return { ...wiring(anchor, glow, grip, held.card), onClick };
    },
  };
}
