import { useGameTranslation, useTable } from "../../context";
import { Answer } from "../../panels/PromptBar";

/** It glows when nothing else is left to do. */
export function EndTurn() {
  const { t } = useGameTranslation();
  const { actions, send } = useTable();
  return (
    <Answer urgent={actions.length === 1} onClick={() => send(["end"])}>
      {t("do.end")}
    </Answer>
  );
}

/** Passing once, or in another player's turn, until one's own. */
export function Passing({ maySkip = true }: { maySkip?: boolean }) {
  const { t } = useGameTranslation();
  const { state, send, passUntilMyTurn } = useTable();
  const seat = state.view?.asking?.seat ?? 0;
  return (
    <>
      {maySkip && seat !== state.view?.active && (
        <Answer tone="plain" onClick={() => passUntilMyTurn(seat)}>
          {t("confirm.doze")}
        </Answer>
      )}
      <Answer onClick={() => send(["pass"])}>{t("do.pass")}</Answer>
    </>
  );
}
