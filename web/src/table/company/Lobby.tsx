import { useEffect } from "react";
import { useTranslation } from "react-i18next";
import { isBot } from "../../app/names";
import { Alarm, Page } from "../../app/Page";
import { seatKeys } from "../../app/seats";
import { settings } from "../../app/settings";
import { useStored } from "../../app/stored";
import type { Live } from "../useLiveTable";
import { Chat } from "./Chat";
import css from "./Company.module.css";
import { NameField } from "./NameField";
import { People } from "./People";
import { Share } from "./Share";

const TYPING_MS = 500;

/** A table whose seats are not yet full. */
export function Lobby({ live }: { live: Live }) {
  const { t } = useTranslation();
  const { state, connected, post } = live;
  const own = state.seats.find(({ mine }) => mine);
  const name = useStored(settings).name.trim();
  const renamed = own !== undefined && name !== "" && name !== own.name;
  useEffect(() => {
    if (!renamed) return;
    const timer = setTimeout(() => post("name", { name }).catch(() => {}), TYPING_MS);
    return () => clearTimeout(timer);
  }, [renamed, name, post]);
  const free = state.seats.some(
    ({ player, taken, name }) => player === "friend" && !taken && !name,
  );
  const company = state.seats.some((seat) => seat.taken && !seat.mine && !isBot(seat));

  return (
    <Page title={t(`game.${state.game}`)}>
      <p role="status" className={css.note}>
        {t("table.waiting")}
      </p>
      <Alarm text={connected ? "" : t("table.reconnecting")} />
      <div className={css.columns}>
        {free && seatKeys.get()[state.id]?.invite && <Share id={state.id} purpose="invite" />}
        <div className={css.stack}>
          {own && <NameField />}
          <People live={live} />
          {own && company && <Chat live={live} />}
        </div>
      </div>
    </Page>
  );
}
