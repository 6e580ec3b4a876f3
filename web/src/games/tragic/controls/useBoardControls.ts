import { createContext, use } from "react";
import type { Action, Message, Schemas } from "../../../api/client";
import { TARGETING } from "../../../table/cards/input/questions";
import { useTouching } from "../../../table/cards/input/useTouching";
import { useTable } from "../../../table/context";
import { useAiming } from "../../../table/input/useAiming";
import { certainHarm, useRunForecast } from "../../../table/input/useForecast";
import { findPiece, isCommander, isUnit, type Piece, seenBy, type TragicView } from "../view";
import { nearSeat } from "./focus";
import {
  allAgainst,
  declaration,
  declaringVerb,
  division,
  gesturesOf,
  runOf,
  unshared,
} from "./runs";
import { useFocus } from "./useFocus";
import { usePlan } from "./usePlan";

/** The verb that a card in hand stands for, and the one that a piece does, by the question. */
const HAND_VERBS: Record<string, string> = {
  main: "play",
  answer: "play",
  save: "play",
  discard: "discard",
  bottom: "bottom",
};
export const PIECE_VERBS: Record<string, string> = {
  ...TARGETING,
  aim: "target",
  "aim ability": "target",
  tap: "tap",
  shield: "shield",
};

/** What touching each thing on the table does. */
export function useBoardControls() {
  const { state, actions, viewer, send, nameOf } = useTable();
  const view = seenBy(state.view as TragicView, viewer);
  const question = actions.length > 0 ? view.asking?.kind : undefined;
  const verb = declaringVerb(view);
  const declaring = question !== undefined && view.declaring.length > 0;
  const planning = usePlan(view, question);
  const { plan } = planning;

  const pieceVerb = PIECE_VERBS[question ?? ""];
  const held = useAiming(pieceVerb ? [pieceVerb] : undefined, {
    actions: gesturesOf(view, actions),
    send(gesture) {
      if (gesture[0] === verb) planning.assign(Number(gesture[1]), Number(gesture[2]));
      else send(...runOf(gesture));
    },
  });
  const near = nearSeat(view, viewer);
  const declaringUnit = held.selection?.prefix[0] === verb ? held.selection.prefix : undefined;
  const focus = useFocus(view, near, [...held.targets.keys()]);
  // An attacker that is given no other target goes for the enlarged opponent.
  const aiming =
    declaringUnit?.[0] === "attack" ? { ...held, chosen: [...declaringUnit, focus.far] } : held;
  const touching = useTouching(aiming);

  /** The plan as it would be after what is being pointed at. */
  const pointed = declaringUnit && aiming.considered;
  const intended = planning.previewingAll
    ? allAgainst(view, focus.far)
    : { ...plan, ...(pointed && { [Number(pointed[1])]: Number(pointed[2]) }) };

  function considered(): Action[] | undefined {
    if (aiming.considered && !declaringUnit) return runOf(aiming.considered);
    if (question === "divide" && view.dividing && unshared(view.dividing, plan) === 0) {
      return division(view.dividing, plan);
    }
    const begun = Object.keys(intended).length > 0 || question !== "main";
    return declaring && begun ? declaration(view, intended) : undefined;
  }
  /** The forecast is of a combat, and not of a card. */
  const previewsCombat = declaring && (!aiming.considered || declaringUnit !== undefined);
  const outcomes = useRunForecast(considered(), previewsCombat ? verb : undefined);

  /** All that a piece could do now, or cannot and why, with fighting first. */
  function deedsOf(piece: Piece | undefined): Schemas["PieceAction"][] {
    if (!piece || !question) return [];
    const fights = view.declaring.some(({ unit }) => unit === piece.id);
    const refusal = isUnit(piece) && !fights ? piece.unfit : null;
    const fighting = fights || refusal ? [{ action: [verb, piece.id], refusal }] : [];
    return [...fighting, ...piece.deeds];
  }

  /** What one touch of a unit is enough for, as it has only one thing to do. */
  function obvious(id: number, deeds: Schemas["PieceAction"][]): Action | undefined {
    const foes = view.declaring.find(({ unit }) => unit === id)?.foes;
    if (!foes || deeds.filter(({ action }) => touching.offered(action)).length !== 1) return;
    if (verb === "attack") return [verb, id, focus.far];
    return foes.length === 1 ? [verb, id, ...foes] : undefined;
  }

  /** Why what is selected cannot be aimed at a piece. */
  function missed(piece: Piece | undefined): Message | undefined {
    const subject = aiming.selection?.prefix[1];
    if (!piece || subject === undefined || subject === piece.id || aiming.targets.size === 0)
      return;
    const offer = declaringUnit
      ? view.declaring.find(({ unit }) => unit === subject)
      : view.sides[near]?.hand?.find(({ card }) => card === subject);
    const refusal = offer?.misses.find((miss) => miss.piece === piece.id)?.refusal;
    const values = { card: findPiece(view, subject)?.card ?? subject, target: piece.card };
    return refusal ?? (declaringUnit ? undefined : { key: "why.wrong_target", values });
  }

  function forPiece(id: number, piece?: Piece) {
    const deeds = deedsOf(piece);
    const { selection, glow } = touching.handle(id, deeds);
    const aimable = aiming.targets.get(id);
    const planned = declaring && id in plan && !aimable;

    function onClick() {
      const gesture = aimable ? declaringUnit && aimable : obvious(id, deeds);
      const refusal = aimable ? undefined : missed(piece);
      if (isCommander(view, id)) focus.enlarge(id);
      if (refusal) aiming.refuse(refusal);
      else if (planned) {
        aiming.release();
        planning.withdraw(id);
      } else if (gesture) aiming.confirm(gesture);
      // Looking at another side is part of aiming, so the selection stays.
      else if (aimable || !isCommander(view, id)) touching.touch(id, glow, selection, deeds);
    }
    return { ...touching.pieceProps(id, planned ? "held" : glow, selection), onClick };
  }

  const unsent = Object.entries(declaring ? intended : {});
  const fights = [
    ...view.fights,
    ...unsent.map(([unit, against]) => ({ unit: Number(unit), against, blocked: false })),
  ];

  return {
    view,
    question,
    near,
    ...focus,
    ...planning,
    aiming,
    outcomes,
    declaring,
    /** Those that are declared, and those that are only intended. */
    fights,
    previewsCombat,
    subject: touching.subject,
    inspect: touching.inspect,
    offered: touching.offered,
    deedsOf,
    forPiece,
    forHandCard: (card: Schemas["HeldCard"], place: number) =>
      touching.handCardProps(card, place, HAND_VERBS[question ?? ""], question === "main"),
    harmTo: (id: number) => certainHarm(outcomes, id),
    pieceName: (id: unknown) => (isCommander(view, id) ? nameOf(id) : findPiece(view, id)?.card),
    attackWithAll: () => send(...declaration(view, allAgainst(view, focus.far))),
    confirmPlan: () => send(...declaration(view, plan)),
  };
}

type Controls = ReturnType<typeof useBoardControls>;

export const ControlsContext = createContext<Controls | null>(null);

export function useControls(): Controls {
  const controls = use(ControlsContext);
  if (!controls) throw new Error("This belongs inside the Tragic board.");
  return controls;
}
