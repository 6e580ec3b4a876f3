import { useQuery } from "@tanstack/react-query";
import { call, messageOf, type Schemas } from "../../api/client";
import { Choice } from "../../ui/Choice";
import { Dialog } from "../../ui/Dialog";
import { Alert } from "../../ui/Page";
import { useGameTranslation, useTable } from "../context";
import { queryFor } from "../replay/bookmark";
import { Chance } from "./Chance";
import css from "./Coach.module.css";
import { Graph } from "./Graph";

interface Props {
  seat: number;
  onSeat(seat: number): void;
  /** Show the replay at a step. */
  onPick(step: number): void;
  onClose(): void;
}

export function Review({ seat, onSeat, onPick, onClose }: Props) {
  const { t } = useGameTranslation();
  const { state, nameOf, isYou, say } = useTable();
  const { data: review, error } = useQuery({
    queryKey: ["review", state.id, seat],
    queryFn: () => call<Schemas["Review"]>(`/tables/${state.id}/review?seat=${seat}`),
  });
  const context = isYou(seat) ? "you" : undefined;
  const title = t("coach.review_of", { player: nameOf(seat), context });
  return (
    <Dialog look="wide" title={title} onClose={onClose}>
      <Choice
        label={t("coach.whose")}
        value={seat}
        options={[...state.seats.keys()].map((value) => ({ value, label: nameOf(value) }))}
        onChange={onSeat}
      />
      <Alert text={messageOf(error)} />
      {!review && !error && <p role="status">{t("coach.reviewing")}</p>}
      {review && <Graph review={review} onPick={onPick} />}
      <ol className={css.points}>
        {review?.turning_points.map(({ step, turn, played, better }, place) => (
          <li key={step}>
            <a
              href={`/replay/${state.id}${queryFor({ step, viewpoint: String(seat), coached: false })}`}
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
