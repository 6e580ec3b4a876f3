import { useTranslation } from "react-i18next";
import { heldIds, loadHeld } from "./held";
import { isBot, seatName } from "./names";
import { Link } from "./router";
import css from "./Unfinished.module.css";
import { useLoaded } from "./useLoaded";

const SHOWN = 3;
const LOOKED_AT = 8;

/** The last few games that can be continued. My games has them all. */
export function Unfinished() {
  const { t } = useTranslation();
  const { value: held = [] } = useLoaded(loadHeld, heldIds(false).slice(0, LOOKED_AT).join());
  const games = held.filter(({ table }) => !table.result).slice(0, SHOWN);
  if (games.length === 0) return null;
  return (
    <section className={css.unfinished} aria-label={t("home.unfinished")}>
      {games.map(({ table: { id, view, seats }, module }) => {
        const rival = seats.findLastIndex(({ mine }) => !mine);
        const known = isBot(seats[rival]) || seats[rival]?.name;
        return (
          <Link key={id} href={`/table/${id}`}>
            <b>{t("home.continue")}</b>
            <span>{view ? module.summary(view) : t("table.waiting")}</span>
            <small>
              {known ? seatName(seats, rival) : t(rival < 0 ? "opponent.me" : "opponent.friend")}
            </small>
          </Link>
        );
      })}
    </section>
  );
}
