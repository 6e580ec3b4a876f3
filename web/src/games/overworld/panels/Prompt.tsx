import type { Action } from "../../../api/client";
import { useGameTranslation, useTable } from "../../../table/context";
import { Answer, PromptBar } from "../../../table/panels/PromptBar";
import { useControls } from "../controls";
import { costsOf, sameAction, UNAIMED } from "../gestures";
import { cardName } from "../view";
import css from "./Prompt.module.css";

/** In letters. A longer one is set smaller, to fit beside its buttons. */
const LONG_PROMPT = 75;

export function Prompt() {
  const { t } = useGameTranslation();
  const { say, mine, chooseForMe } = useTable();
  const { view, question, aiming, held, chosen, autoFight, act, begin, release } = useControls();
  const options = view.asking?.options ?? [];
  const busy = aiming.selection !== undefined || aiming.aimed !== undefined;

  function labelOf(action: Action): string {
    const option = options.find((option) => sameAction(option.action, action));
    return option ? say(option.label) : "";
  }

  function prompt(): string | undefined {
    if (autoFight.running) return t("fight.running");
    if (!busy && view.offers?.tactic?.[0] === "flee") return t("fight.hopeless");
    // A turn ends at one touch, so what that loses is said all the while.
    if (!busy) return costsOf(view, ["end"]).map(say).join(" ") || undefined;
    if (aiming.aimed !== undefined) return t(chosen.length > 1 ? "prompt.how" : "prompt.confirm");
    if (held.deed) return t(UNAIMED.includes(held.deed) ? "prompt.sure" : `prompt.${held.deed}`);
    if (held.slot) return t("prompt.sure");
    const card = view.cards[held.card ?? ""];
    if (!card) return undefined;
    const text = card.text.map(say).join(" ");
    const context = chosen.length > 0 ? undefined : card.kind === "book" ? "book" : "aim";
    return t("prompt.card", { card: cardName(view, held.card ?? ""), text, context });
  }

  const answer = (action: Action, tone?: "plain" | "red", onClick = () => act(action)) => (
    <Answer key={action.join()} data-action={action.join()} tone={tone} onClick={onClick}>
      {labelOf(action)}
    </Answer>
  );
  const words = prompt();
  const allOut = mine.length > 0 && mine.every((seat) => view.players[seat]?.out);

  return (
    <div className={css.prompt} data-long={(words?.length ?? 0) > LONG_PROMPT}>
      <PromptBar
        prompt={words}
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
        {!busy && question === "fight" && !autoFight.running && (
          <>
            {answer(["flee"], "red", () => begin("flee"))}
            {answer(["wait"], "plain", () => begin("wait"))}
            <Answer onClick={autoFight.toggle}>{t("fight.auto")}</Answer>
          </>
        )}
      </PromptBar>
    </div>
  );
}
