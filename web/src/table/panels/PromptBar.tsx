import type { ComponentProps, MouseEvent, ReactNode } from "react";
import type { Message } from "../../api/client";
import { ignoreSecondTap } from "../../browser/secondTap";
import { Button } from "../../ui/Button";
import { HandAnswers, useHandLine } from "../byHand/HandAnswers";
import { byHandIn } from "../byHand/pauses";
import { useGameTranslation, useTable } from "../context";
import css from "./PromptBar.module.css";

/** In letters. A line that quotes a card may be longer, and is then set smaller. */
const LONG_LINE = 90;

export interface PromptProps {
  /** Said in place of the question's own prompt. */
  prompt?: string;
  /** Said in place of who is deciding. */
  waiting?: string;
  /** Why the last thing touched cannot be used. */
  refusal?: Message;
  /** The buttons that answer. */
  children?: ReactNode;
}

/** What has just happened, who is deciding, or what the person at the screen is `asked`. */
export function usePromptLine(asked: boolean, prompt?: string, waiting?: string): string {
  const { t } = useGameTranslation();
  const { state, say, nameOf, hotSeat, log, playing, mine, module, replaying, isYou } = useTable();
  const asking = state.view?.asking;
  const latest = playing && log.findLast((event) => !module.timingOf(event).quiet);
  if (latest) return say({ ...latest, key: `event.${latest.key}` });
  const seat = asking?.seat ?? state.to_move;
  if (seat === null || state.result) return t("table.over");
  const player = nameOf(seat);
  const context = isYou(seat) ? "you" : undefined;
  if (replaying) return t("review.to_decide", { player, context });
  if (!asked) return waiting ?? (mine.includes(seat) ? "" : t("table.deciding", { player }));
  const words = prompt ?? (asking ? say(asking.prompt) : "");
  return hotSeat ? t("table.asked", { player, prompt: words }) : words;
}

/** The line across the table that says what is being asked, with the buttons that answer. */
export function PromptBar({ prompt, waiting, refusal, children }: PromptProps) {
  const { t } = useGameTranslation();
  const table = useTable();
  const { state, say } = table;
  const handLine = useHandLine();
  const asked = table.actions.length > 0 || handLine !== undefined;
  const line = usePromptLine(asked, handLine ?? prompt, waiting);
  const trouble = table.connected ? table.failure || table.byHand.trouble : t("table.reconnecting");
  const alarm = trouble || (refusal && say(refusal));

  return (
    <div className={css.prompt} data-asked={asked}>
      <p
        aria-live={table.playing ? "off" : "polite"}
        data-alarm={Boolean(alarm)}
        data-long={(alarm || line).length > LONG_LINE}
      >
        {alarm || line}
      </p>
      <div className={css.buttons} onClickCapture={onAnswer}>
        {state.result && <Answer onClick={table.showResult}>{t("table.show_result")}</Answer>}
        {byHandIn(state.view) && <HandAnswers />}
        {asked && !handLine && children}
      </div>
    </div>
  );
}

/** A button that `data-repeats` is meant to be tapped again and again. */
function onAnswer({ target }: MouseEvent) {
  if (!(target as Element).closest("[data-repeats]")) ignoreSecondTap();
}

type AnswerProps = ComponentProps<typeof Button> & { urgent?: boolean };

export function Answer({ tone = "gold", urgent, ...rest }: AnswerProps) {
  return <Button tone={tone} data-live data-urgent={urgent} {...rest} />;
}
