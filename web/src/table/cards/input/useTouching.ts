import "./glow.css";
import type { MouseEvent, PointerEvent } from "react";
import type { Action, Schemas } from "../../../api/client";
import { useTable } from "../../context";
import { complete, startsWith } from "../../input/actions";
import { type Anchor, pieceAnchor } from "../../input/anchors";
import type { Aiming, Selection } from "../../input/useAiming";
import { useInspection } from "../../input/useInspection";
import { useQuestion } from "./questions";

export type Glow = "ready" | "held" | "target" | "aimed" | undefined;
/** A piece by its id, or a card by its name. */
export type Subject = number | string;

/** What every card game does when a card is touched, dragged or looked at. */
export function useTouching(aiming: Aiming) {
  const { subject: hovered, inspect } = useInspection<Subject>();
  const { actions } = aiming;
  const { byHand } = useTable();
  const { kind, prompt, picked } = useQuestion();
  const offered = (prefix: Action) => actions.some((action) => startsWith(action, prefix));
  const lifted =
    aiming.selection?.anchor.startsWith("hand") && !aiming.dragFrom && aiming.targets.size === 0;

  function glowOf(anchor: Anchor, selection: Selection | undefined): Glow {
    if (aiming.selection?.anchor === anchor) return "held";
    return selection && aiming.targets.size === 0 ? "ready" : undefined;
  }

  /** A piece is picked once for each point of its share. */
  function shareOf(id: number): number | string | undefined {
    const given = picked.filter((one) => one === id).length;
    if (kind === "targets") return given > 0 ? "✓" : undefined;
    if (kind !== "share" && kind !== "sharer") return undefined;
    return given + (prompt?.values.piece === id ? (aiming.number ?? 0) : 0) || undefined;
  }

  function buttonProps(
    anchor: Anchor,
    glow: Glow,
    selection: Selection | undefined,
    about: Subject,
  ) {
    return {
      ...inspect(about),
      "data-anchor": anchor,
      "data-glow": glow,
      "data-live": glow !== undefined,
      "aria-pressed": glow && (glow === "held" || glow === "aimed"),
      onPointerDown(event: PointerEvent) {
        if (selection && glow !== "target" && glow !== "aimed") {
          aiming.drag(event, aiming.selection?.anchor === anchor ? aiming.selection : selection);
        }
      },
    };
  }

  return {
    /** What is being looked at closely. */
    subject: hovered ?? (lifted ? aiming.selection?.prefix[1] : undefined),
    inspect,
    offered,

    /** How a piece would be picked up, and how it glows. */
    handle(
      id: number,
      deeds: Schemas["PieceAction"][],
    ): { selection: Selection | undefined; glow: Glow } {
      const anchor = pieceAnchor(id);
      const deed = deeds.find(({ action }) => offered(action));
      const selection = deed && { anchor, prefix: deed.action };
      if (!aiming.targets.has(id)) return { selection, glow: glowOf(anchor, selection) };
      return { selection, glow: aiming.aimed === id ? "aimed" : "target" };
    },

    /** Aim at a piece, select it, confirm what it is selected for, or say why it cannot act. */
    touch(
      id: number,
      glow: Glow,
      selection: Selection | undefined,
      deeds: Schemas["PieceAction"][],
    ) {
      const { chosen, aimed } = aiming;
      if (aiming.targets.has(id)) aiming.aim(id);
      else if (glow === "held" && chosen && aimed === undefined) aiming.confirm(chosen);
      else if (selection && glow !== "held") aiming.take(selection);
      else if (deeds[0]?.refusal && !selection) aiming.refuse(deeds[0].refusal);
      else aiming.release();
    },

    pieceProps: (id: number, glow: Glow, selection: Selection | undefined) => ({
      ...buttonProps(pieceAnchor(id), glow, selection, id),
      "data-share": shareOf(id),
      onMouseEnter: () => aiming.hover(id),
      onMouseLeave: () => aiming.hover(undefined),
      ...byHand.touchProps("piece", id),
    }),

    /** `verb` is what the card stands for. If `eager`, one click of a mouse is enough. */
    handCardProps(
      held: Schemas["HeldCard"],
      place: number,
      verb: string | undefined,
      eager: boolean,
    ) {
      const anchor: Anchor = `hand:${place}`;
      const prefix = [verb ?? "", held.card];
      const selection = offered(prefix) ? { anchor, prefix } : undefined;
      const glow = glowOf(anchor, selection);

      function onClick(event: MouseEvent) {
        const { direct } = complete(actions, prefix);
        // A finger has not hovered, so its first touch only shows the card.
        const seen = (event.nativeEvent as globalThis.PointerEvent).pointerType !== "touch";
        if (direct && (glow === "held" || (seen && eager))) aiming.confirm(direct);
        else if (selection && glow !== "held") aiming.take(selection);
        else if (held.refusal && actions.length > 0) aiming.refuse(held.refusal);
        else aiming.release();
      }
      return { ...buttonProps(anchor, glow, selection, held.card), onClick };
    },
  };
}
