import gavel from "icon:gavel";
import hand from "icon:hand";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { useGameTranslation, useTable } from "../context";
import { useKeys } from "../input/useKeys";
import css from "./ByHand.module.css";
import { GO_ON, isFrequent } from "./pauses";

/** What the prompt says while the table is to be touched for an act by hand. */
export function useHandLine(): string | undefined {
  const { t } = useGameTranslation();
  const { byHand, state, say } = useTable();
  const { draft, paused } = byHand;
  const prompt = state.view?.asking?.prompt;
  if (draft && byHand.midway) return t(draft.asked === "cell" ? "by_hand.ask.cell" : "hand.other");
  if (paused && prompt) return say(prompt);
  return draft && t("by_hand.ask.piece");
}

/** The prompt's buttons for beginning, leaving and contesting acts by hand. */
export function HandAnswers() {
  const { t } = useGameTranslation();
  const { byHand } = useTable();
  const { open, paused, draft, fresh, midway } = byHand;
  const leave = paused || midway ? byHand.touchACard : byHand.cancel;
  useKeys({
    KeyH: () => open && (draft ? byHand.showAll() : byHand.touchACard()),
    Escape: () => draft && leave(),
  });
  return (
    <>
      {fresh && !draft && <Contest className={css.brief} />}
      {open && !draft && (
        <Button className={css.brief} data-live onClick={byHand.touchACard}>
          <Icon outline={hand} />
          <span>{t("hand.begin")}</span>
        </Button>
      )}
      {draft && !midway && (
        <Button data-live onClick={byHand.showAll}>
          {t("hand.more")}
        </Button>
      )}
      {draft && (midway || !paused) && (
        <Button data-live onClick={leave}>
          {t("cancel")}
        </Button>
      )}
      {paused && !midway && <GoOn />}
    </>
  );
}

export function Contest({ className }: { className?: string }) {
  const { t } = useGameTranslation();
  const { byHand } = useTable();
  return (
    <Button
      className={className}
      tone="red"
      data-live
      title={t("hand.contest_means")}
      onClick={byHand.contest}
    >
      <Icon outline={gavel} />
      <span>{t("hand.contest")}</span>
    </Button>
  );
}

export function GoOn() {
  const { t } = useGameTranslation();
  const { byHand, state, send } = useTable();
  return (
    <>
      {isFrequent(state.view) && (
        <Button data-live title={t("hand.hush_means")} onClick={byHand.hush}>
          {t("hand.hush")}
        </Button>
      )}
      <Button tone="gold" data-live onClick={() => send(GO_ON)}>
        {t("do.go_on")}
      </Button>
    </>
  );
}
