import chatIcon from "icon:chat-bubble";
import eye from "icon:eyeball";
import robot from "icon:robot-golem";
import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { isBot } from "../../api/seatNames";
import { savedSeats, updateSeat } from "../../api/seats";
import { useStored } from "../../browser/stored";
import { Button } from "../../ui/Button";
import { Buttons, Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { HintRequest } from "../coach/Hint";
import { useTable } from "../context";
import { Bar, Tool } from "../panels/Bar";
import { Countdown } from "../panels/Countdown";
import { Chat } from "./Chat";
import css from "./Multiplayer.module.css";
import { People } from "./People";
import { presenceOf } from "./presence";
import { RematchOffer } from "./RematchOffer";
import { UndoRequest } from "./UndoRequest";
import { useAttention } from "./useAttention";

/** The parts of a live table that are for playing with other people. */
export function Multiplayer() {
  const { state, time, mine } = useTable();
  const people = state.seats.filter((seat) => !isBot(seat));
  const withFriends = mine.length > 0 && people.length > mine.length;
  useAttention(withFriends);
  return (
    <>
      {(withFriends || time?.clocks || mine.length === 0) && <PlayersBar />}
      <UndoRequest />
      <HintRequest />
      <StandInNotice />
      <RematchOffer table={state} />
    </>
  );
}

function PlayersBar() {
  const { t } = useTranslation();
  const table = useTable();
  const { state, room, time, mine, nameOf } = table;
  const [panel, setPanel] = useState<"chat" | "people">();
  const chat = room?.chat ?? [];
  const last = chat.at(-1);
  const { read = 0 } = useStored(savedSeats)[state.id] ?? {};
  useEffect(() => {
    if (panel === "chat" && last) updateSeat(state.id, { read: last.number });
  }, [panel, last, state.id]);
  const unread = chat.filter(({ number, seat }) => number > read && !mine.includes(seat)).length;
  const unstarted = time && !time.time_runs && !state.result && t("clock.unstarted");
  const close = () => setPanel(undefined);

  return (
    <Bar label={t("people.title")}>
      <button type="button" className={css.seats} onClick={() => setPanel("people")}>
        {state.seats.map((seat, number) => {
          const presence = presenceOf(seat, number, room);
          return (
            <span
              // biome-ignore lint/suspicious/noArrayIndexKey: a seat is its number
              key={number}
              data-presence={presence}
              data-own={seat.mine}
              data-deciding={state.to_move === number}
            >
              {presence.endsWith("bot") ? <Icon outline={robot} /> : <i />}
              <b>{nameOf(number)}</b>
              {(presence === "away" || presence === "gone") && <small>{t("people.away")}</small>}
              {time?.clocks && !isBot(seat) && (
                <Countdown
                  seconds={time.clocks[number] ?? 0}
                  since={time.ticking === number && table.connected ? time.at : undefined}
                />
              )}
            </span>
          );
        })}
      </button>
      {room && room.spectators > 0 && (
        <Tool
          label={t("people.watching", { count: room.spectators })}
          icon={eye}
          onClick={() => setPanel("people")}
        >
          {room.spectators}
        </Tool>
      )}
      <p className={css.latest} aria-live="polite" data-unread={unread > 0}>
        {mine.length === 0 && t("people.spectating")}
        {!last && unstarted && <small>{unstarted}</small>}
        {last && t("chat.line", { player: nameOf(last.seat), text: last.text })}
      </p>
      {mine.length > 0 && (
        <Tool label={t("chat.title")} icon={chatIcon} onClick={() => setPanel("chat")}>
          {unread > 0 ? <mark className={css.unread}>{unread}</mark> : t("chat.title")}
        </Tool>
      )}
      {panel === "chat" && (
        <Dialog title={t("chat.title")} onClose={close}>
          <Chat live={table} />
        </Dialog>
      )}
      {panel === "people" && (
        <Dialog title={t("people.title")} onClose={close}>
          <People live={table} />
          {unstarted && <p className={css.note}>{unstarted}</p>}
        </Dialog>
      )}
    </Bar>
  );
}

function StandInNotice() {
  const { t } = useTranslation();
  const { state, mine, ask } = useTable();
  const [watching, setWatching] = useState(false);
  const seat = mine.find((seat) => state.seats[seat]?.stand_in);
  if (seat === undefined || state.result || watching) return null;
  return (
    <Dialog title={t("people.stood_in")} onClose={() => setWatching(true)}>
      <Buttons>
        <Button tone="gold" data-first onClick={() => ask("stand-in", { seat, bot: null })}>
          {t("people.take_back")}
        </Button>
        <Button onClick={() => setWatching(true)}>{t("join.watch")}</Button>
      </Buttons>
    </Dialog>
  );
}
