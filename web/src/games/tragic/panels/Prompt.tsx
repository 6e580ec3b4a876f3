import { useTranslation } from "react-i18next";
import { AimingPrompt } from "../../../table/cards/input/AimingPrompt";
import { EndTurn, Passing } from "../../../table/cards/input/Answers";
import { useTable } from "../../../table/context";
import { useKeys } from "../../../table/input/useKeys";
import { Answer } from "../../../table/panels/PromptBar";
import { PIECE_VERBS, useControls } from "../controls/useBoardControls";
import { findPiece, findUnit, isCommander, strengthOf } from "../view";

export function Prompt() {
  const { t } = useTranslation("tragic");
  const { nameOf, isYou } = useTable();
  const controls = useControls();
  const { view, aiming, question, declaring, plan, far, foes, deedsOf, pieceName } = controls;
  useShortcuts();

  function prompt(): string | undefined {
    if (!declaring) return undefined;
    if (question === "block") return t("plan.block");
    if (question === "main" && Object.keys(plan).length === 0) return t("plan.main");
    return t(foes.length > 1 ? "plan.attack_whom" : "plan.attack", { player: nameOf(far) });
  }

  const piece = findPiece(view, aiming.selection?.prefix[1]);
  const round = view.asking?.kind === "answer" || view.asking?.kind === "save";
  return (
    <AimingPrompt
      aiming={aiming}
      deeds={deedsOf(piece)}
      piece={piece}
      nameOf={(id) => (isCommander(view, id) && isYou(id) ? t("seat.yourself") : pieceName(id))}
      prompt={prompt()}
      waiting={round ? t("table.round") : undefined}
    >
      {declaring ? <Declaring /> : <Answers />}
    </AimingPrompt>
  );
}

function useShortcuts() {
  const { send, passUntilMyTurn } = useTable();
  const controls = useControls();
  const { view, aiming, question, declaring, plan, offered, enlarge } = controls;
  const seat = view.asking?.seat ?? 0;
  const planned = Object.keys(plan).length > 0;
  const seats = view.sides.map((_, seat) => [`Digit${seat + 1}`, () => enlarge(seat)]);
  useKeys({
    ...Object.fromEntries(seats),
    Escape: aiming.selection || aiming.chosen ? aiming.release : controls.clear,
    KeyA: () => declaring && question !== "block" && controls.attackWithAll(),
    KeyC: () => declaring && (planned || question !== "main") && controls.confirmPlan(),
    KeyE: () => !planned && offered(["end"]) && send(["end"]),
    KeyP: () => offered(["pass"]) && send(["pass"]),
    KeyU: () => question === "answer" && seat !== view.active && passUntilMyTurn(seat),
  });
}

function Answers() {
  const { t } = useTranslation("tragic");
  const { chooseForMe } = useTable();
  const { question = "" } = useControls();
  if (question === "main") return <EndTurn />;
  if (question === "answer" || question === "save")
    return <Passing maySkip={question === "answer"} />;
  if (!(question in PIECE_VERBS || question === "bottom" || question === "discard")) return null;
  return (
    <Answer tone="plain" onClick={chooseForMe}>
      {t("table.choose_for_me")}
    </Answer>
  );
}

/** The buttons for choosing attackers or blockers. */
function Declaring() {
  const { t } = useTranslation("tragic");
  const { view, question, plan, clear, advise, confirmPlan } = useControls();
  const units = Object.keys(plan).map((id) => findUnit(view, Number(id)));
  const total = units.reduce((sum, unit) => sum + strengthOf(unit), 0);
  const verb = question === "block" ? "block" : "attack";
  return (
    <>
      <Answer
        tone="plain"
        title={t(question === "main" ? "plan.advise_main" : "plan.advise_now")}
        onClick={advise}
      >
        {t(question === "main" ? "plan.advise" : "table.choose_for_me")}
      </Answer>
      {units.length > 0 ? (
        <>
          <Answer tone="plain" onClick={clear}>
            {t("plan.clear")}
          </Answer>
          <Answer key="planned" tone={verb === "attack" ? "red" : "gold"} onClick={confirmPlan}>
            {t(`plan.confirm_${verb}`, { count: units.length, total })}
          </Answer>
        </>
      ) : (
        <>
          {verb === "attack" && <AttackWithAll />}
          {question === "main" ? (
            <EndTurn />
          ) : (
            <Answer onClick={confirmPlan}>{t(`plan.no_${verb}`)}</Answer>
          )}
        </>
      )}
    </>
  );
}

function AttackWithAll() {
  const { t } = useTranslation("tragic");
  const { nameOf } = useTable();
  const { view, far, foes, previewAll, attackWithAll } = useControls();
  const total = view.declaring.reduce((sum, { unit }) => sum + strengthOf(findUnit(view, unit)), 0);
  return (
    <Answer
      tone="red"
      onClick={attackWithAll}
      onMouseEnter={() => previewAll(true)}
      onMouseLeave={() => previewAll(false)}
      onFocus={() => previewAll(true)}
      onBlur={() => previewAll(false)}
    >
      {t(foes.length > 1 ? "plan.all_at" : "plan.all", { player: nameOf(far), total })}
    </Answer>
  );
}
