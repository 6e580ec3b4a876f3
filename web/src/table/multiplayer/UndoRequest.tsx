import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Schemas } from "../../api/client";
import { Button } from "../../ui/Button";
import { Buttons, Dialog } from "../../ui/Dialog";
import { Alert } from "../../ui/Page";
import { useTable } from "../context";
import { logOf } from "../live/history";
import { Log } from "../panels/Log";
import { Toast } from "../panels/Toast";
import css from "./Multiplayer.module.css";

/** An undo that needs everyone's consent. */
export function UndoRequest() {
  const { t } = useTranslation();
  const { room, mine, nameOf, ask, failure } = useTable();
  if (!room || mine.length === 0) return null;
  if (!room.undo) return <Refused key={room.step} />;
  const { seat, waiting } = room.undo;
  const asked = waiting.some((other) => mine.includes(other));
  const asking = mine.includes(seat);
  const answer = (agree: boolean) => () => ask("undo/answer", { step: room.step, agree });
  const players = waiting.map(nameOf).join(", ");
  return (
    <Dialog
      title={asked ? t("undo.asked", { player: nameOf(seat) }) : t("undo.waiting", { players })}
    >
      <Undone {...room.undo} />
      {room.ticking === seat && <p>{t(asking ? "undo.your_clock" : "undo.their_clock")}</p>}
      <Alert text={failure} />
      <Buttons>
        {asked && (
          <Button tone="gold" onClick={answer(true)}>
            {t("undo.allow")}
          </Button>
        )}
        <Button onClick={answer(false)}>{t(asking ? "undo.withdraw" : "undo.refuse")}</Button>
      </Buttons>
    </Dialog>
  );
}

/** Whose moves would go, and all that has happened since the step to be restored. */
function Undone({ back_to, moves }: Schemas["UndoAsked"]) {
  const { t } = useTranslation();
  const { line, nameOf, isYou, module } = useTable();
  const events = logOf(line.filter(({ step }) => step > back_to));
  const lost = moves.flatMap((count, seat) =>
    count > 0
      ? t("undo.moves", { count, player: nameOf(seat), context: isYou(seat) ? "you" : undefined })
      : [],
  );
  return (
    <>
      {lost.length > 0 && <p>{t("undo.takes_back", { moves: lost.join(", ") })}</p>}
      {events.some((event) => !module.timingOf(event).quiet) && (
        <div className={css.undone}>
          <Log events={events} title={t("undo.undone")} />
        </div>
      )}
    </>
  );
}

function Refused() {
  const { t } = useTranslation();
  const { room, state, mine, nameOf } = useTable();
  const [told, setTold] = useState(false);
  const refusal = room?.undos_refused.find(({ seat, by }) => mine.includes(seat) && by !== seat);
  if (!refusal || told || room?.step !== state.step) return null;
  const text = t("undo.refused", { player: nameOf(refusal.by) });
  return <Toast text={text} onClose={() => setTold(true)} />;
}
