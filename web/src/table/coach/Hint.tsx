import { useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { messageOf } from "../../api/client";
import { Button } from "../../ui/Button";
import { Buttons, Dialog } from "../../ui/Dialog";
import { Alert } from "../../ui/Page";
import { useTable } from "../context";
import { People } from "../multiplayer/People";
import { presenceOf } from "../multiplayer/presence";
import { Toast } from "../panels/Toast";
import { Chance } from "./Chance";
import css from "./Coach.module.css";

export function Hint({ onClose }: { onClose(): void }) {
  const { t } = useTranslation();
  const table = useTable();
  const { room, state, mine, ask, failure } = table;
  const { on, agreed } = room?.hints ?? { on: true, agreed: [] };
  const asked = mine.every((seat) => agreed.includes(seat));
  const absent = state.seats.some(
    (seat, number) =>
      !agreed.includes(number) && ["away", "gone"].includes(presenceOf(seat, number, room)),
  );
  const answer = (agree: boolean) => () => ask("hints", { agree });
  return (
    <Dialog title={t("coach.hint")} onClose={onClose}>
      {on ? (
        <Moves key={state.step} onPlayed={onClose} />
      ) : (
        <p>{t(absent ? "coach.absent" : asked ? "coach.waiting" : "coach.off")}</p>
      )}
      {!on && absent ? <People live={table} /> : <Alert text={failure} />}
      {(!on || agreed.length > 1) && (
        <Buttons>
          {on || asked ? (
            <Button onClick={answer(false)}>{t(on ? "coach.turn_off" : "coach.withdraw")}</Button>
          ) : (
            <Button tone="gold" data-first onClick={answer(true)}>
              {t("coach.ask")}
            </Button>
          )}
        </Buttons>
      )}
    </Dialog>
  );
}

function Moves({ onPlayed }: { onPlayed(): void }) {
  const { t } = useTranslation();
  const { state, hint, say, send, ready } = useTable();
  const deciding = state.actions.length > 0;
  const { data: found, error } = useQuery({
    queryKey: ["hint", state.id, state.step],
    queryFn: hint,
    enabled: deciding,
  });

  if (!deciding) return <p>{t("coach.not_now")}</p>;
  if (error) return <Alert text={messageOf(error)} />;
  if (found?.step !== state.step) return <p role="status">{t("coach.thinking")}</p>;
  return (
    <>
      <p className={css.note}>{t("coach.about")}</p>
      <ol className={css.moves}>
        {found.moves.map(({ action, label, chance }) => (
          <li key={action.join()}>
            <button
              type="button"
              disabled={!ready}
              onClick={() => {
                send(action);
                onPlayed();
              }}
            >
              <span>{say(label)}</span>
              <Chance of={chance} />
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}

/** Somebody else has asked for hints. */
export function HintRequest() {
  const { t } = useTranslation();
  const { room, state, mine, nameOf, ask } = useTable();
  const [asker] = room?.hints.agreed ?? [];
  const answered = mine.every((seat) => room?.hints.agreed.includes(seat));
  if (asker === undefined || answered || room?.hints.on || state.result) return null;
  return (
    <Toast text={`${t("coach.asked", { player: nameOf(asker) })} ${t("coach.why")}`}>
      <Button tone="gold" onClick={() => ask("hints", { agree: true })}>
        {t("undo.allow")}
      </Button>
      <Button onClick={() => ask("hints", { agree: false })}>{t("undo.refuse")}</Button>
    </Toast>
  );
}
