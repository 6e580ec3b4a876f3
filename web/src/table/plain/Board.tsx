import { useQuery } from "@tanstack/react-query";
import { messageOf } from "../../api/client";
import { RETRY_WHILE_UNREACHABLE } from "../../api/queries";
import { Button } from "../../ui/Button";
import { Alert } from "../../ui/Page";
import { useGameTranslation, useTable } from "../context";
import { useKeys } from "../input/useKeys";
import { LogPanel } from "../panels/Log";
import { Menu } from "../panels/Menu";
import { PromptBar } from "../panels/PromptBar";
import { Facts } from "./Facts";
import css from "./Plain.module.css";

/** Any game at all: its view as facts, and a button for each action. */
export default function Board() {
  const { t } = useGameTranslation();
  const { state, actions, choices, send, say, mine, viewer, nameOf } = useTable();
  const asked = actions.length > 0;
  const { data, failureReason } = useQuery({
    ...RETRY_WHILE_UNREACHABLE,
    queryKey: ["choices", state.id, state.step],
    queryFn: choices,
    enabled: asked,
  });
  const question = asked && data?.step === state.step ? data : undefined;
  useKeys({});

  // A shared screen is sent the view of whoever is to decide, who may not be the one looking.
  const hidden = mine.length > 1 && !state.result && viewer !== state.to_move;
  const { game: _, asking: __, ...facts } = state.view ?? {};

  return (
    <main className={css.board} data-step={state.step} data-question={question ? "choice" : ""}>
      <header>
        <h1>{t(`game.${state.game}`)}</h1>
        <Menu />
      </header>
      <ol className={css.players} aria-label={t("plain.players")}>
        {[...state.seats.keys()].map((seat) => (
          <li key={seat} aria-current={!state.result && seat === state.to_move}>
            {nameOf(seat)}
          </li>
        ))}
      </ol>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard */}
      <section className={css.facts} aria-label={t("plain.position")} tabIndex={0}>
        {hidden ? t("plain.hidden") : <Facts of={facts} />}
      </section>
      <div className={css.prompt}>
        <PromptBar prompt={question ? say(question.prompt) : t("plain.loading")} />
      </div>
      <section className={css.actions} aria-label={t("plain.actions")}>
        <Alert text={asked && !question ? messageOf(failureReason) : ""} />
        {question?.options.map(({ action, label }) => (
          <Button key={JSON.stringify(action)} tone="gold" data-live onClick={() => send(action)}>
            {say(label)}
          </Button>
        ))}
      </section>
      <LogPanel className={css.log} />
    </main>
  );
}
