import { useTranslation } from "react-i18next";
import { ignoreSecondTap } from "../../../browser/secondTap";
import { useTable } from "../../../table/context";
import { usePromptLine } from "../../../table/panels/PromptBar";
import { useControls } from "../controls/context";
import { ownRisks, stakeOf } from "../controls/plan";
import { awaitsDie } from "../view";
import { Answers } from "./Answers";
import css from "./Prompt.module.css";
import { usePercent } from "./usePercent";

const WARNINGS = { jump: "warn.jumps", dragon: "warn.dragon", end: "warn.end" };

/** The line that says what is being asked, how to answer it, and why something cannot be done. */
export function Prompt() {
  const { t } = useTranslation("battles");
  const percent = usePercent();
  const { say, log, playing, connected, failure } = useTable();
  const { view, question, selection, armed, plan, draft, replay, orders } = useControls();
  const drafted = draft.edits.length > 0 && view.asking ? say(view.asking.prompt) : undefined;
  const usual = usePromptLine(question !== undefined, draft.riskyPlan ? t("ask.dare") : drafted);
  const line = replay === null ? usual : t("replay.line", { name: log[replay]?.values.name });

  function warning(): string | undefined {
    const { route, aim, refusal, risky = [], actions = [] } = plan ?? {};
    if (selection.refusal && !plan) return say(selection.refusal);
    if (route?.jump_dice) return t("warn.jump", { count: route.jump_dice });
    if (plan && risky[0]) return t(WARNINGS[stakeOf(plan, view)]);
    if (refusal && actions.length === 0) return say(refusal);
    const [risk] = aim ? ownRisks(aim, view) : [];
    if (risk) return t("warn.own", { name: risk.piece.name, chance: percent(risk.chance) });
    return aim?.blocked ? t("warn.blocked") : undefined;
  }

  function hint(): string {
    if (plan?.refusal) return t("hint.nearest");
    if (selection.waiting) return t("hint.pick_die");
    if (orders.place !== undefined) return t("hint.pick_troop");
    if (question === "shooting" && armed) return t(selection.pinned ? "hint.fire" : "hint.aim");
    if (selection.offered && view.rules === "castle") return t("hint.castle");
    if (armed)
      return t(`hint.${selection.deed?.[0] ?? (question === "deploy" ? "place" : "group")}`);
    if (question === "manoeuvre" && view.pieces.some(awaitsDie)) return t("hint.orders");
    if (draft.edits.length > 0) return t("hint.drafted");
    if (question === "fights" && view.terms) return t(`hint.fights.${view.rules}`);
    if (view.asking?.prompt.key === "ask.found") return t("hint.found");
    if (view.asking?.prompt.key === "ask.research") return t("hint.research");
    return t(`hint.${question}`);
  }

  const asked = question !== undefined && replay === null;
  const alarm =
    (connected ? failure || draft.failure : t("table.reconnecting")) || (asked && warning());
  return (
    <div className={css.prompt} data-asked={asked}>
      <p aria-live={playing ? "off" : "polite"}>
        <span>{line}</span> <small data-alarm={Boolean(alarm)}>{alarm || (asked && hint())}</small>
      </p>
      <div className={css.answers} onClickCapture={ignoreSecondTap}>
        <Answers />
      </div>
    </div>
  );
}
