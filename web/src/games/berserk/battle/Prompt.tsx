import { useTranslation } from "react-i18next";
import { AimingPrompt } from "../../../table/cards/input/AimingPrompt";
import { EndTurn, Passing } from "../../../table/cards/input/Answers";
import { AMONG_CARDS, IN_WORDS } from "../../../table/cards/input/questions";
import { useTable } from "../../../table/context";
import { Answer } from "../../../table/panels/PromptBar";
import { useView } from "../view";
import { useControls } from "./controls";
import { meaning, offers } from "./gestures";

/** The questions that have a sheet or a control of their own. */
const ELSEWHERE = [...AMONG_CARDS, ...IN_WORDS, "number"];
/** The answers that are given on the field, or with the stepper. */
const TOUCHED = ["cell", "defend", "number", "target", "use"];

export function Prompt() {
  const { t } = useTranslation("berserk");
  const { actions } = useTable();
  const { view } = useView();
  const { aiming, held } = useControls();
  // Once a march has a target, it is spoken of as the attack that it stands for.
  const chosen = aiming.chosen && meaning(aiming.chosen, actions);
  const selection = aiming.selection && {
    ...aiming.selection,
    prefix: chosen ?? aiming.selection.prefix,
  };

  function nameOf(id: unknown) {
    const piece = view.pieces.find((piece) => piece.id === id);
    return piece && (piece.card ?? t("piece.a_face_down"));
  }

  return (
    <AimingPrompt
      aiming={{ ...aiming, chosen, selection }}
      deeds={held ? offers(held, actions, view.pieces) : []}
      piece={held}
      nameOf={nameOf}
    >
      <Answers />
    </AimingPrompt>
  );
}

function Answers() {
  const { say, send } = useTable();
  const { view, question } = useView();
  if (question === "main") return <EndTurn />;
  if (question === "sudden" || question === "priority") return <Passing />;
  if (!question || ELSEWHERE.includes(question)) return null;
  const options = view.asking?.options.filter(({ action }) => !TOUCHED.includes(String(action[0])));
  return options?.map(({ action, label }) => (
    <Answer key={action.join()} onClick={() => send(action)}>
      {say(label)}
    </Answer>
  ));
}
