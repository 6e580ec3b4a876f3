import { useEffect, useState } from "react";
import type { Action } from "../../../api/client";
import { useTable } from "../../../table/context";
import { startsWith } from "../../../table/input/actions";
import { useInspection } from "../../../table/input/useInspection";
import type { Glow } from "../art/palette";
import {
  awaitsDie,
  canAct,
  type Fight,
  type MagicCard,
  ownDeeds,
  type Piece,
  type Region,
  type View,
} from "../view";
import { gather, type Plan, planOf } from "./plan";
import {
  EMPTY,
  firstSelection,
  isArmed,
  moverOf,
  type Pointing,
  type Selection,
  select,
  selectAll,
} from "./selection";
import { siteOf } from "./site";
import { useDraft } from "./useDraft";
import { useLatest } from "./useLatest";
import { useOrders } from "./useOrders";
import { useRestForMe } from "./useRestForMe";

const NO_REGIONS: Region[] = [];

/** Everything that a player can do at the table, whichever way it is drawn. */
export function useBoardControls() {
  const { state, actions, send, suggest, playing } = useTable();
  const real = state.view as View;
  const question = actions.length > 0 ? real.asking?.kind : undefined;
  const draft = useDraft(real, question);
  const { view } = draft;
  const moving = question === "deploy" || question === "manoeuvre";
  const building = question === "build";
  const options = question ? (view.asking?.options ?? []) : [];
  const offered = (prefix: Action) => options.find(({ action }) => startsWith(action, prefix));

  const scope = `${state.step} ${draft.serial}`;
  const [kept, setKept] = useState<{ scope: string; selection: Selection }>();
  const [lastShot, setLastShot] = useState({ turn: -1, gun: -1, foe: -1 });
  const [replay, setReplay] = useState<number | null>(null);
  const [beneath, setBeneath] = useState(false);
  const [picked, setPicked] = useState({ step: -1, action: "" });
  const [hovered, setHovered] = useState<number>();
  const [advising, setAdvising] = useState(false);
  const [pendingShot, setPendingShot] = useState<string>();
  const [shownArtifact, setShownArtifact] = useState<{ step: number; keeper?: number }>();
  const inspection = useInspection<MagicCard>();

  function selectionNow(): Selection {
    if (draft.riskyPlan) return EMPTY;
    if (kept?.scope === scope) return question ? kept.selection : { ids: kept.selection.ids };
    const first = firstSelection(view, question, lastShot.gun, draft.actions.at(-1));
    const again =
      lastShot.turn === view.turn && offered(["fire", first.ids[0] ?? -1, lastShot.foe]);
    return again ? { ...first, foe: lastShot.foe, pinned: true } : first;
  }
  const selection = selectionNow();
  const setSelection = (next: Selection) => setKept({ scope, selection: next });
  const armed = question !== undefined && isArmed(selection);
  const holding = `${scope} ${selection.ids} ${selection.deed}`;

  const ranging = (moving || building) && armed;
  const reach = useLatest(holding, ranging ? "reach" : "", async () => {
    const walkers = question === "deploy" ? selection.ids.slice(0, 1) : selection.ids;
    const verb = question === "deploy" ? "place" : "move";
    const deeds = selection.deed ? [selection.deed] : walkers.map((id) => [verb, id]);
    const answers = await Promise.all(deeds.map((deed) => draft.ask(["reach", ...deed])));
    return answers.flatMap((answer) => answer?.regions ?? []);
  });
  const pointing =
    armed && (selection.spot || selection.foe !== undefined)
      ? `${selection.spot} ${selection.foe}`
      : "";
  const trial = useLatest(holding, pointing, () => planOf(selection, draft.ask));
  const measuring = advising || (pointing !== "" && !trial.fresh);
  const shot = question === "shooting" && selection.pinned && !measuring && trial.value?.actions[0];

  const site = building ? siteOf(view, selection, trial.value) : undefined;
  const orders = useOrders(scope, draft, selection, setSelection);
  const restForMe = useRestForMe(draft, question === "deploy");

  const fights = question === "fights" || question === "duels" ? view.fights : [];
  const isPicked = (action: Action) => picked.step === state.step && picked.action === `${action}`;
  const fight: Fight | undefined = fights.find(({ action }) => isPicked(action)) ?? fights[0];
  const pick = (action: Action) => setPicked({ step: state.step, action: `${action}` });
  const inFight = ({ attackers, defenders }: Fight, id: number) =>
    attackers.includes(id) || defenders.includes(id);

  function isFoe(piece: Piece): boolean {
    const charges = question === "manoeuvre" && (selection.deed?.[0] ?? "move") === "move";
    const enemy = piece.seat !== view.asking?.seat && piece.status === "field";
    return armed && enemy && (charges || question === "shooting");
  }

  /** An order given while the aim is still being worked out waits for it. */
  function fire() {
    if (shot) {
      setLastShot({ turn: view.turn, gun: Number(shot[1]), foe: Number(shot[2]) });
      send(shot);
    } else if (advising || (selection.pinned && measuring)) setPendingShot(scope);
    else
      setSelection({
        ...selection,
        refusal: selection.refusal ?? { key: "warn.unaimed", values: {} },
      });
  }

  useEffect(() => {
    if (pendingShot === undefined || measuring) return;
    setPendingShot(undefined);
    if (pendingShot === scope && shot) fire();
  });

  const refuse = (held: Selection) => (plan: Plan) =>
    setSelection({
      ids: held.ids,
      deed: held.deed,
      refusal: plan.refusal ?? { key: "hint.nothing_to_do", values: {} },
    });

  /** Set the aim, or move what is selected. */
  function put(where: Pointing, held = selection) {
    const next = { ids: held.ids, deed: held.deed, ...where };
    if (question === "shooting" || building) setSelection({ ...next, pinned: true });
    else draft.add((ask) => planOf(next, ask), refuse(held));
  }

  function touch(piece: Piece, adding = false) {
    const choice = offered(["target", piece.id]) ?? offered(["post", piece.id]);
    const itsFight = fights.find((one) => inFight(one, piece.id) && one !== fight);
    if (choice) send(choice.action);
    else if (itsFight) pick(itsFight.action);
    else if (isFoe(piece) && shot && selection.foe === piece.id) fire();
    else if (isFoe(piece)) put({ foe: piece.id });
    else if (building || (question === "shooting" && armed && !ownDeeds(piece).length)) return;
    else if (awaitsDie(piece)) orders.choose(piece);
    else if (adding && moving && !selection.offered && !selection.waiting) {
      const ids = selection.ids.includes(piece.id) ? selection.ids : [...selection.ids, piece.id];
      setSelection(
        selectAll(
          view.pieces.filter(({ id }) => ids.includes(id)),
          view,
        ),
      );
    } else setSelection(select(piece, view));
  }

  function glowOf(piece: Piece): Glow | undefined {
    const { id } = piece;
    if (!question || replay !== null) return undefined;
    if (selection.ids.includes(id)) return "held";
    if (selection.foe === id || (fight?.defenders.includes(id) ?? false)) return "aimed";
    if (fight?.attackers.includes(id)) return "held";
    const aims = [["target"], ["post"], selection.deed?.[0] === "fire" ? selection.deed : ["none"]];
    if (aims.some((aim) => offered([...aim, id])) || fights.some((one) => inFight(one, id))) {
      return "target";
    }
    return select(piece, view).deed || canAct(piece) || awaitsDie(piece) ? "ready" : undefined;
  }

  const showArtifact = (keeper?: number) => setShownArtifact({ step: state.step, keeper });

  function build() {
    if (site && !site.refused) send(["build", site.at[0], site.at[1]]);
  }

  async function aimForMe() {
    setAdvising(true);
    const [best] = (await suggest().catch(() => undefined))?.actions ?? [];
    setAdvising(false);
    // An artifact is suggested once. If it is kept, the next call aims a gun.
    if (best?.[0] === "use" && shownArtifact?.step !== state.step)
      return showArtifact(Number(best[1]));
    const [, gun, foe] = best?.[0] === "use" ? (offered(["fire"])?.action ?? []) : (best ?? []);
    if (gun === undefined)
      return setSelection({ ...EMPTY, refusal: { key: "warn.no_shot", values: {} } });
    setSelection({ ids: [Number(gun)], deed: ["fire", gun], foe: Number(foe), pinned: true });
  }

  return {
    ...inspection,
    real,
    view,
    question,
    moving,
    options,
    offered,
    draft,
    selection,
    setSelection,
    armed,
    regions: reach.value ?? NO_REGIONS,
    plan: playing ? undefined : (draft.riskyPlan ?? trial.value),
    /** An answer from the server is awaited. */
    busy: draft.busy || measuring || (ranging && !reach.fresh),
    site,
    build,
    orders,
    restForMe,
    /** Whose artifact is being looked at, to be used or kept. */
    keeper:
      question && shownArtifact?.step === state.step
        ? view.pieces[shownArtifact.keeper ?? -1]
        : undefined,
    showArtifact,
    canFire: Boolean(shot),
    fire,
    fight,
    pick,
    isPicked,
    isFoe,
    put,
    touch,
    glowOf,
    hovered,
    setHovered,
    beneath,
    setBeneath,
    replay,
    setReplay,
    point(where: Pointing) {
      if (armed && !selection.pinned)
        setSelection({ ...selection, spot: undefined, foe: undefined, ...where });
    },
    /** Begin an action, or do it if it needs no spot. */
    choose(deed: Action) {
      if (deed[0] === "board")
        draft.add(async () => ({ actions: [deed], risky: [] }), refuse(selection));
      else setSelection({ ids: [moverOf(deed)], deed });
    },
    release() {
      if (replay !== null) setReplay(null);
      else if (draft.riskyPlan) draft.undo();
      else if (question === "magic") pick([]);
      else
        setSelection(
          selection.pinned || building ? { ids: selection.ids, deed: selection.deed } : EMPTY,
        );
    },
    forMe() {
      if (question === "shooting") void aimForMe();
      else if (building && options[0]) send(options[0].action);
      else if (moving) draft.add((ask) => gather(["advise"], ask), refuse(EMPTY));
    },
    finish() {
      if (building) build();
      else if (offered(["done"])) draft.commit(["done"]);
    },
  };
}
