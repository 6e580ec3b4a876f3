import { createContext, use } from "react";
import type { Schemas } from "../../api/client";
import { TARGETING } from "../../table/cards/input/questions";
import { useTouching } from "../../table/cards/input/useTouching";
import { useUnsent } from "../../table/cards/input/useUnsent";
import { useTable } from "../../table/context";
import { useAiming } from "../../table/input/useAiming";
import { certainHarm, useForecast } from "../../table/input/useForecast";
import { type AnyPiece, type HeroesView, seenBy } from "./view";

/** The verb that a card in hand stands for, and the one that a piece does, by the question. */
const HAND_VERBS: Record<string, string> = { main: "play", ambush: "ambush", discard: "discard" };
const PIECE_VERBS: Record<string, string> = { ...TARGETING, defend: "defend" };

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
  const { subject, inspect, offered, handle, touch, pieceProps, handCardProps } =
    useTouching(aiming);
  // The hidden creatures that are to stay so, or the places in the hand that are to be replaced.
  const [marked, setMarked] = useUnsent<number[]>([]);
  const toggle = (one: number) =>
    setMarked(marked.includes(one) ? marked.filter((other) => other !== one) : [...marked, one]);

  const reveals = actions.filter(([verb, id]) => verb === "reveal" && !marked.includes(Number(id)));

  function forPiece(piece: AnyPiece) {
    const { id } = piece;
    const deeds = piece.card === null || question !== "main" ? [] : piece.deeds;
    const { selection, glow } = handle(id, deeds);
    if (offered(["reveal", id])) {
      const onClick = () => toggle(id);
      return { ...pieceProps(id, marked.includes(id) ? "ready" : "held", selection), onClick };
    }
    return { ...pieceProps(id, glow, selection), onClick: () => touch(id, glow, selection, deeds) };
  }

  return {
    view,
    question,
    aiming,
    outcomes,
    subject,
    inspect,
    marked,
    toggle,
    forPiece,
    forHandCard: (held: Schemas["HeldCard"], place: number) =>
      handCardProps(held, place, HAND_VERBS[question ?? ""], question === "main"),
    offered,
    reveals,
    harmTo: (id: number) => certainHarm(outcomes, id),
    confirmReveals: () => send(...reveals, ["done"]),
  };
}

type Controls = ReturnType<typeof useBoardControls>;

export const ControlsContext = createContext<Controls | null>(null);

export function useControls(): Controls {
  const controls = use(ControlsContext);
  if (!controls) throw new Error("This belongs inside the Heroes board.");
  return controls;
}
