import { useTranslation } from "react-i18next";
import { AimingPrompt } from "../../table/cards/AimingPrompt";
import { useTable } from "../../table/context";
import { Answer } from "../../table/PromptBar";
import { useControls } from "./controls";
import { findPiece } from "./view";

export function Prompt() {
  const { view, aiming } = useControls();
  return (
    <AimingPrompt
      aiming={aiming}
      deeds={findPiece(view, aiming.grip?.prefix[1])?.deeds ?? []}
      nameOf={(id) => findPiece(view, id)?.card}
    >
      <Answers />
    </AimingPrompt>
  );
}

function Answers() {
  const { t } = useTranslation("heroes");
  const { actions, send, passUntilMyTurn } = useTable();
  const { view, question, reveals, confirmReveals } = useControls();
  const seat = view.asking?.seat ?? 0;
  switch (question) {
    case "main":
      return (
        <Answer urgent={actions.length === 1} onClick={() => send(["end"])}>
          {t("do.end")}
        </Answer>
      );
    case "defend":
      return <Answer onClick={() => send(["allow"])}>{t("do.allow")}</Answer>;
    case "reveal":
      return (
        <Answer onClick={confirmReveals}>
          {reveals.length ? t("confirm.reveal", { count: reveals.length }) : t("do.stay_hidden")}
        </Answer>
      );
    case "ambush":
      return (
        <>
          {seat !== view.active && (
            <Answer tone="plain" onClick={() => passUntilMyTurn(seat)}>
              {t("confirm.doze")}
            </Answer>
          )}
          <Answer onClick={() => send(["pass"])}>{t("do.pass")}</Answer>
        </>
      );
  }
  return null;
}
