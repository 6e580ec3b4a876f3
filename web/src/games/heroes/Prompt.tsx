import { useTranslation } from "react-i18next";
import { AimingPrompt } from "../../table/cards/input/AimingPrompt";
import { EndTurn, Passing } from "../../table/cards/input/Answers";
import { useTable } from "../../table/context";
import { Answer } from "../../table/panels/PromptBar";
import { useControls } from "./controls";
import { findPiece } from "./view";

export function Prompt() {
  const { view, aiming } = useControls();
  const piece = findPiece(view, aiming.selection?.prefix[1]);
  return (
    <AimingPrompt
      aiming={aiming}
      deeds={piece?.deeds ?? []}
      piece={piece}
      nameOf={(id) => findPiece(view, id)?.card}
    >
      <Answers />
    </AimingPrompt>
  );
}

function Answers() {
  const { t } = useTranslation("heroes");
  const { send } = useTable();
  const { question, reveals, confirmReveals } = useControls();
  switch (question) {
    case "main":
      return <EndTurn />;
    case "defend":
      return <Answer onClick={() => send(["allow"])}>{t("do.allow")}</Answer>;
    case "reveal":
      return (
        <Answer onClick={confirmReveals}>
          {reveals.length ? t("confirm.reveal", { count: reveals.length }) : t("do.stay_hidden")}
        </Answer>
      );
    case "ambush":
      return <Passing />;
  }
  return null;
}
