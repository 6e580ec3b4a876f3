import fireIcon from "icon:cannon-shot";
import swords from "icon:crossed-swords";
import dice from "icon:rolling-dices";
import type { ComponentProps } from "react";
import { useTranslation } from "react-i18next";
import type { Action } from "../../../api/client";
import { useTable } from "../../../table/context";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { shotBefore } from "../animation/shot";
import { useControls } from "../controls/context";
import { stakeOf } from "../controls/plan";

function Answer(props: ComponentProps<typeof Button>) {
  return <Button data-live {...props} />;
}

/** The buttons that answer the question on the table. */
export function Answers() {
  const { t } = useTranslation("battles");
  const { state, log, say, send, showResult } = useTable();
  const controls = useControls();
  const { question, options, offered, draft, fight, replay, setReplay } = controls;

  function listed(prefix: Action, tone?: "gold") {
    const option = offered(prefix);
    return (
      option && (
        <Answer tone={tone} onClick={() => draft.commit(option.action)}>
          {say(option.label)}
        </Answer>
      )
    );
  }

  if (replay !== null) {
    const earlier = shotBefore(log, replay);
    return (
      <>
        {earlier >= 0 && <Answer onClick={() => setReplay(earlier)}>{t("replay.earlier")}</Answer>}
        <Answer onClick={() => setReplay(null)}>{t("replay.stop")}</Answer>
      </>
    );
  }
  if (state.result)
    return (
      <Answer tone="gold" onClick={showResult}>
        {t("table.show_result")}
      </Answer>
    );
  if (draft.riskyPlan) {
    return (
      <>
        <Answer onClick={draft.undo}>{t("cancel")}</Answer>
        <Answer tone="red" onClick={draft.confirmRisk}>
          <Icon outline={dice} /> {t(`answer.${stakeOf(draft.riskyPlan, controls.view)}`)}
        </Answer>
      </>
    );
  }
  switch (question) {
    case "deploy":
    case "manoeuvre":
      return (
        <>
          {draft.edits.length > 0 && <Answer onClick={draft.undo}>{t("answer.undo")}</Answer>}
          {(question === "manoeuvre" || !offered(["done"])) && (
            <Answer tone={offered(["done"]) ? "plain" : "gold"} onClick={controls.forMe}>
              {t(`answer.for_me.${question}`)}
            </Answer>
          )}
          {listed(["done"], "gold")}
        </>
      );
    case "build":
      return (
        <>
          <Answer onClick={controls.forMe}>{t("table.choose_for_me")}</Answer>
          <Answer tone="gold" aria-disabled={controls.site?.refused} onClick={controls.build}>
            {t("answer.build")}
          </Answer>
        </>
      );
    case "initiative":
      return (
        <>
          {listed(["second"])}
          {listed(["first"], "gold")}
        </>
      );
    case "shooting":
      return (
        <>
          {listed(["done"])}
          <Answer onClick={controls.forMe}>{t("answer.for_me.shooting")}</Answer>
          <Answer tone="red" aria-disabled={!controls.canFire} onClick={controls.fire}>
            <Icon outline={fireIcon} /> {t("answer.fire")}
          </Answer>
        </>
      );
    case "fights":
    case "duels":
      return (
        <>
          {listed(["done"])}
          <Answer tone="red" onClick={() => fight && send(fight.action)}>
            <Icon outline={swords} /> {t(`answer.${question}`)}
          </Answer>
        </>
      );
    case "magic": {
      const cast = options.find(({ action }) => controls.isPicked(action));
      return (
        <>
          {cast ? <Answer onClick={controls.release}>{t("cancel")}</Answer> : listed(["done"])}
          {listed(cast?.action ?? ["research"], "gold")}
        </>
      );
    }
    default:
      return (
        <>
          {listed(["keep"])}
          {listed(["decline"])}
          {listed(["accept"], "gold")}
        </>
      );
  }
}
