import robot from "icon:robot-golem";
import { useTranslation } from "react-i18next";
import { seatName } from "../../api/seatNames";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Alert } from "../../ui/Page";
import type { Live } from "../live/useLiveTable";
import css from "./Multiplayer.module.css";
import { type Presence, presenceOf } from "./presence";
import { Share } from "./Share";

const STAND_IN = "medium";

/** Each seat, who is in it, and what may be done about that. */
export function People({ live: { state, room, ask, failure } }: { live: Live }) {
  const { t } = useTranslation();
  const seated = state.seats.some(({ mine }) => mine) && !state.result;

  function offerFor(mine: boolean, presence: Presence): string | undefined {
    if (presence === "empty" || presence === "gone") return "give_to_bot";
    if (!mine || !state.view) return undefined;
    return presence === "standing_bot" ? "take_back" : "leave_to_bot";
  }

  return (
    <>
      <ul className={css.people}>
        {state.seats.map((seat, number) => {
          const presence = presenceOf(seat, number, room);
          const offer = seated && offerFor(seat.mine, presence);
          const bot = offer === "take_back" ? null : STAND_IN;
          return (
            // biome-ignore lint/suspicious/noArrayIndexKey: a seat is its number
            <li key={number} data-presence={presence}>
              {presence.endsWith("bot") ? <Icon outline={robot} /> : <i />}
              <p>
                <b>{seatName(state.seats, number)}</b>
                <small>{t(`people.is.${presence}`)}</small>
              </p>
              {offer && (
                <Button onClick={() => ask("stand-in", { seat: number, bot })}>
                  {t(`people.${offer}`)}
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      {seated && state.view && state.seats.some(({ free }) => free) && (
        <Share id={state.id} purpose="invite" />
      )}
      <Alert text={failure} />
    </>
  );
}
