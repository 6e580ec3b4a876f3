import { useTranslation } from "react-i18next";
import { AimingPrompt } from "../../../table/cards/input/AimingPrompt";
import { EndTurn, Passing } from "../../../table/cards/input/Answers";
import { useTable } from "../../../table/context";
import { Answer } from "../../../table/panels/PromptBar";
import { useView } from "../view";
import { useControls } from "./controls";
import { meaning, offers } from "./gestures";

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
      deeds={held ? offers(held, actions) : []}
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
  if (question === "sudden") return <Passing />;
  if (question !== "defend" && question !== "weaken") return null;
  // A defender is chosen on the field.
  const options = view.asking?.options.filter(({ action }) => action[0] !== "defend");
  return options?.map(({ action, label }) => (
    <Answer key={action[0]} onClick={() => send(action)}>
      {say(label)}
    </Answer>
  ));
}
