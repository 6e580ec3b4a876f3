import { useMutation } from "@tanstack/react-query";
import { useEffect } from "react";
import { useTranslation } from "react-i18next";
import { messageOf } from "../../api/client";
import { isBot } from "../../api/seatNames";
import { forgetSeat, savedSeats } from "../../api/seats";
import { navigate } from "../../browser/router";
import { settings } from "../../browser/settings";
import { useStored } from "../../browser/stored";
import type { Live } from "../../table/live/useLiveTable";
import { Chat } from "../../table/multiplayer/Chat";
import css from "../../table/multiplayer/Multiplayer.module.css";
import { People } from "../../table/multiplayer/People";
import { Share } from "../../table/multiplayer/Share";
import { Button } from "../../ui/Button";
import { Buttons } from "../../ui/Dialog";
import { ErrorPage } from "../../ui/ErrorPage";
import { Alert, Page } from "../../ui/Page";
import { NameField } from "./NameField";

const TYPING_MS = 500;

/** A table whose seats are not yet full. */
export function Lobby({ live }: { live: Live }) {
  const { t } = useTranslation();
  const { state, room, connected, post } = live;
  const leaving = useMutation({ mutationFn: leave });
  const own = state.seats.find(({ mine }) => mine);
  const name = useStored(settings).name.trim();
  const renamed = own !== undefined && name !== "" && name !== own.name;
  useEffect(() => {
    if (!renamed) return;
    const timer = setTimeout(() => post("name", { name }).catch(() => {}), TYPING_MS);
    return () => clearTimeout(timer);
  }, [renamed, name, post]);
  const free = state.seats.some(({ free }) => free);
  const awaited = state.seats.some(({ free, taken }) => !free && !taken);
  const withOthers = state.seats.some(
    (seat) => seat.taken && !seat.free && !seat.mine && !isBot(seat),
  );
  const cancelled = room?.cancelled ?? state.cancelled;
  useEffect(() => (cancelled ? forgetSeat(state.id) : undefined), [cancelled, state.id]);

  async function leave() {
    await post("cancel", {});
    forgetSeat(state.id);
    navigate("/");
  }

  if (cancelled) return <ErrorPage text={t("table.cancelled")} lasting />;
  return (
    <Page title={t(`game.${state.game}`)}>
      <p role="status" className={css.note}>
        {t(awaited ? "table.waiting_rematch" : "table.waiting")}
      </p>
      <Alert text={connected ? messageOf(leaving.error) : t("table.reconnecting")} />
      <div className={css.columns}>
        {free && savedSeats.get()[state.id]?.invite && <Share id={state.id} purpose="invite" />}
        <div className={css.stack}>
          {own && <NameField />}
          <People live={live} />
          {own && withOthers && <Chat live={live} />}
          {own && (
            <Buttons>
              <Button disabled={leaving.isPending} onClick={() => leaving.mutate()}>
                {t(own.player === "me" || awaited ? "table.cancel" : "table.leave")}
              </Button>
            </Buttons>
          )}
        </div>
      </div>
    </Page>
  );
}
