import skull from "icon:broken-shield";
import laurels from "icon:laurels-trophy";
import scales from "icon:scales";
import { useEffect } from "react";
import { useTranslation } from "react-i18next";
import type { Schemas } from "../../api/client";
import { useRematchOffer } from "../../api/rematches";
import { navigate } from "../../browser/router";
import { Button } from "../../ui/Button";
import { Buttons, Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { useTable } from "../context";
import { RematchButton } from "../multiplayer/RematchButton";
import { play } from "../sound";
import css from "./Result.module.css";

const EMBLEMS = { victory: laurels, winner: laurels, defeat: skull, draw: scales };

export function Result({ result, onClose }: { result: Schemas["Ending"]; onClose: () => void }) {
  const { state, mine, nameOf, isYou, module, room, replaying, lesson } = useTable();
  const { t, i18n } = useTranslation(state.game);
  const offered = useRematchOffer(state, room?.rematch);
  const { winners, reason } = result;
  const verdict = verdictFor([...state.seats.keys()].filter(isYou), winners);
  const losers = state.seats.flatMap((_, seat) => (winners.includes(seat) ? [] : [seat]));
  const told = `result.${verdict === "draw" ? "drawn" : "reason"}.${reason}`;
  const unworded =
    !i18n.exists(told, { ns: state.game }) &&
    module.unworded?.({ key: `result.${reason}`, values: {} }, "");
  useEffect(() => play(verdict === "defeat" ? "lose" : "win"), [verdict]);

  return (
    <Dialog
      look="grand"
      title={t(`result.${verdict}`, {
        player: winners.map(nameOf).join(", "),
        count: winners.length,
      })}
      onClose={onClose}
    >
      <div className={css.emblem} data-verdict={verdict}>
        <Icon outline={EMBLEMS[verdict]} />
      </div>
      {module.Ending ? (
        <module.Ending result={result} />
      ) : (
        <p className={css.reason}>
          {unworded ||
            t(told, {
              context: losers.length === 1 && isYou(losers[0]) ? "you" : undefined,
              loser: losers.map(nameOf).join(", "),
              leader: losers
                .map((seat) => state.view && module.leaderOf(state.view, seat))
                .join(", "),
            })}
        </p>
      )}
      <p className={css.summary}>{state.view && module.summary(state.view)}</p>
      <Buttons>
        {mine.length > 0 && (
          <RematchButton
            table={state.id}
            offered={offered}
            data-first
            {...(lesson && { onClick: lesson.again })}
          />
        )}
        {!replaying && (
          <>
            <Button onClick={() => navigate(`/replay/${state.id}?coach`)}>
              {t("coach.review_game")}
            </Button>
            <Button onClick={() => navigate(`/replay/${state.id}`)}>{t("review.open")}</Button>
          </>
        )}
        <Button onClick={onClose}>{t("result.look")}</Button>
        <Button onClick={() => navigate("/")}>{t("menu.home")}</Button>
      </Buttons>
    </Dialog>
  );
}

function verdictFor(mine: number[], winners: number[]): keyof typeof EMBLEMS {
  if (winners.length === 0) return "draw";
  if (mine.length !== 1) return "winner";
  return winners.some((seat) => mine.includes(seat)) ? "victory" : "defeat";
}
