import { useEffect, useState } from "react";
import type { Action } from "../../app/api";
import { useGameTranslation, useTable } from "../../table/context";
import { Answer, PromptBar } from "../../table/PromptBar";
import { useKeys } from "../../table/useKeys";
import { useControls } from "./controls";
import { sameAction } from "./gestures";
import css from "./Prompt.module.css";
import { cardName } from "./view";

/** Hands the present fight to the server's own judgement, move after move, until it is over. */
function useAutoFight(): () => void {
  const { chooseForMe, failure, state } = useTable();
  const { view, question } = useControls();
  const [handedAt, setHandedAt] = useState(0);
  const handedOver = handedAt > 0;
  const undone = state.back_to !== null && state.step > handedAt;
  if (handedOver && (!view.fight || failure || undone)) setHandedAt(0);
  useEffect(() => {
    if (handedOver && question === "fight") chooseForMe();
  }, [handedOver, question, chooseForMe]);
  return () => {
    if (question !== "fight") return;
    chooseForMe();
    setHandedAt(state.step);
  };
}

export function Prompt() {
  const { t } = useGameTranslation();
  const { say, mine, chooseForMe } = useTable();
  const { view, question, aiming, held, chosen, act, release } = useControls();
  const fightItOut = useAutoFight();
  useKeys({ KeyF: fightItOut });
  const options = view.asking?.options ?? [];
  const busy = aiming.grip !== undefined || aiming.aimed !== undefined;

  function labelOf(action: Action): string {
    const option = options.find((option) => sameAction(option.action, action));
    return option ? say(option.label) : "";
  }

  function prompt(): string | undefined {
    if (aiming.aimed !== undefined) return t(chosen.length > 1 ? "prompt.how" : "prompt.confirm");
    if (held.deed) return t(`prompt.${held.deed}`);
    if (held.slot) return t("prompt.slot");
    const card = view.cards[held.card ?? ""];
    if (!card) return undefined;
    const text = card.text.map(say).join(" ");
    const context = chosen.length > 0 ? undefined : card.kind === "book" ? "book" : "aim";
    return t("prompt.card", { card: cardName(view, held.card ?? ""), text, context });
  }

  const answer = (action: Action, tone?: "plain" | "red") => (
    <Answer key={action.join()} data-action={action.join()} tone={tone} onClick={() => act(action)}>
      {labelOf(action)}
    </Answer>
  );
  const allOut = mine.length > 0 && mine.every((seat) => view.players[seat]?.out);

  return (
    <div className={css.prompt}>
      <PromptBar
        prompt={prompt()}
        waiting={allOut ? t("prompt.out") : undefined}
        refusal={aiming.refusal}
      >
        {busy && (
          <Answer tone="plain" onClick={release}>
            {t("cancel")}
          </Answer>
        )}
        {busy && chosen.map((action) => answer(action))}
        {!busy && question === "start" && (
          <Answer tone="plain" onClick={chooseForMe}>
            {t("table.choose_for_me")}
          </Answer>
        )}
        {!busy && question === "turn" && answer(["end"])}
        {!busy &&
          question === "defend" &&
          options.map(({ action }) => answer(action, action[0] === "pass" ? "plain" : undefined))}
        {!busy && question === "fight" && (
          <>
            {answer(["flee"], "red")}
            {answer(["wait"], "plain")}
            <Answer onClick={fightItOut}>{t("fight.auto")}</Answer>
          </>
        )}
      </PromptBar>
    </div>
  );
}
