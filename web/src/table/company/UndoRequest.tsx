import { useTranslation } from "react-i18next";
import { Button } from "../../app/Button";
import { Buttons, Dialog } from "../../app/Dialog";
import { Alarm } from "../../app/Page";
import { useTable } from "../context";

/** An undo that needs everyone's leave. */
export function UndoRequest() {
  const { t } = useTranslation();
  const { room, mine, nameOf, ask, failure } = useTable();
  if (!room?.undo || mine.length === 0) return null;
  const { seat, waiting } = room.undo;
  const asked = waiting.some((other) => mine.includes(other));
  const answer = (agree: boolean) => () => ask("undo/answer", { step: room.step, agree });
  const players = waiting.map(nameOf).join(", ");
  return (
    <Dialog
      title={asked ? t("undo.asked", { player: nameOf(seat) }) : t("undo.waiting", { players })}
    >
      <p>{t("undo.why")}</p>
      <Alarm text={failure} />
      <Buttons>
        {asked && (
          <Button tone="gold" onClick={answer(true)}>
            {t("undo.allow")}
          </Button>
        )}
        <Button onClick={answer(false)}>{t(asked ? "undo.refuse" : "undo.withdraw")}</Button>
      </Buttons>
    </Dialog>
  );
}
