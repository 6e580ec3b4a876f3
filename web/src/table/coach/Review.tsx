import { useCallback } from "react";
import { useTranslation } from "react-i18next";
import { call, type Schemas } from "../../app/api";
import { Dialog } from "../../app/Dialog";
import { Alarm } from "../../app/Page";
import { useLoaded } from "../../app/useLoaded";
import { useTable } from "../context";
import { Chance } from "./Chance";
import css from "./Coach.module.css";
import { Graph } from "./Graph";

interface Props {
  seat: number;
  /** Show the replay at a step. */
  onPick(step: number): void;
  onClose(): void;
}

export function Review({ seat, onPick, onClose }: Props) {
  const { t } = useTranslation();
  const { state, nameOf, say } = useTable();
  const load = useCallback(
    (seat: string) => call<Schemas["Review"]>(`/tables/${state.id}/review?seat=${seat}`),
    [state.id],
  );
  const { value: review, error } = useLoaded(load, String(seat));
  return (
    <Dialog look="wide" title={t("coach.review_of", { player: nameOf(seat) })} onClose={onClose}>
      <Alarm text={error?.message ?? ""} />
      {!review && !error && <p role="status">{t("coach.reviewing")}</p>}
      {review && <Graph review={review} onPick={onPick} />}
      <ol className={css.points}>
        {review?.turning_points.map(({ step, turn, played, better }, place) => (
          <li key={step}>
            <a
              href={`/replay/${state.id}?step=${step}&seat=${seat}`}
              onClick={(event) => {
                event.preventDefault();
                onPick(step);
              }}
            >
              <h3>
                <span className={css.mark}>{place + 1}</span> {t("coach.turn", { turn })}
              </h3>
              <span>
                <small>{t("coach.played")}</small> {say(played.label)}
              </span>
              <Chance of={played.chance} />
              <span data-better>
                <small>{t(better ? "coach.better" : "coach.best")}</small>{" "}
                {better && say(better.label)}
              </span>
              {better && <Chance of={better.chance} />}
            </a>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
