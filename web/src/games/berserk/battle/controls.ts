import { createContext, use, useEffect, useRef } from "react";
import type { Action } from "../../../api/client";
import { TARGETING } from "../../../table/cards/input/questions";
import { useTouching } from "../../../table/cards/input/useTouching";
import { useTable } from "../../../table/context";
import { elementAt, pieceAnchor } from "../../../table/input/anchors";
import { useAiming } from "../../../table/input/useAiming";
import { spot } from "../field/cells";
import { type AnyPiece, ATTACKS, findPiece, useView } from "../view";
import { useOdds } from "./branches";
import { isAtAlly, meaning, offers, withMarches } from "./gestures";

/** The questions that ask only for a piece, each by the verb of its answer. */
const PIECE_VERBS: Record<string, string> = { ...TARGETING, defend: "defend" };
/** The questions whose every answer is worth a forecast. */
const WEIGHED = ["defend", "weaken"];

/** What touching each thing on the field does. */
export function useBattleControls() {
  const { actions, send, byHand } = useTable();
  const { view, question = "" } = useView();
  const justMoved = useRef<number>(undefined);
  const pieceVerb = PIECE_VERBS[question] ?? actions.find(([verb]) => verb === "target")?.[0];
  const aiming = useAiming(pieceVerb ? [String(pieceVerb)] : undefined, {
    actions: withMarches(actions, view.pieces),
    send(gesture: Action) {
      const action = meaning(gesture, actions);
      if (action[0] === "move") justMoved.current = Number(action[1]);
      send(action);
    },
  });
  const { subject, inspect, offered, handle, touch, pieceProps } = useTouching(aiming);
  const held = findPiece(view, aiming.selection?.prefix[1]);
  const considered = aiming.considered && meaning(aiming.considered, actions);
  const weighed = considered && considered[0] !== "move" ? [considered] : [];
  const odds = useOdds(WEIGHED.includes(question) ? actions : weighed);

  // A creature that has moved keeps the focus, and stays selected if it can now attack.
  useEffect(() => {
    const id = justMoved.current;
    if (id === undefined || question !== "main") return;
    justMoved.current = undefined;
    const anchor = pieceAnchor(id);
    if (document.activeElement === document.body) elementAt(anchor)?.focus();
    const attacks = actions.filter(([verb, by]) => ATTACKS.includes(String(verb)) && by === id);
    if (attacks.some((attack) => !isAtAlly(attack, view.pieces)))
      aiming.take({ anchor, prefix: ["march", id] });
  });

  function forPiece(piece: AnyPiece) {
    const { id } = piece;
    if (piece.cell !== null && offered(["cell", piece.cell])) {
      const cell = ["cell", piece.cell];
      return { ...pieceProps(id, "target", undefined), onClick: () => aiming.confirm(cell) };
    }
    const deeds = piece.card === null ? [] : offers(piece, actions, view.pieces);
    const { selection, glow } = handle(id, deeds);
    const barred = !glow && held?.barred.find((one) => one.piece === id);
    return {
      ...pieceProps(id, glow, selection),
      onClick: () => (barred ? aiming.refuse(barred.refusal) : touch(id, glow, selection, deeds)),
    };
  }

  function forCell(cell: number) {
    const move = offered(["cell", cell]) ? ["cell", cell] : aiming.targets.get(spot(cell));
    return {
      "data-anchor": pieceAnchor(spot(cell)),
      "data-glow": move && "target",
      "data-live": move !== undefined,
      tabIndex: move ? 0 : -1,
      onClick: () => (move ? aiming.confirm(move) : aiming.release()),
      ...byHand.touchProps("cell", cell),
    };
  }

  return {
    aiming,
    held,
    /** The action that is being pointed at. */
    considered,
    odds,
    subject,
    inspect,
    offered,
    forPiece,
    forCell,
  };
}

export const ControlsContext = createContext<ReturnType<typeof useBattleControls> | null>(null);

export function useControls() {
  const controls = use(ControlsContext);
  if (!controls) throw new Error("This belongs inside a battle of Berserk.");
  return controls;
}
