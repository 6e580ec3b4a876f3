import { useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import type { TableState } from "../../api/client";
import { useRematchOffer } from "../../api/rematches";
import { isBot, seatName } from "../../api/seatNames";
import { Link } from "../../browser/router";
import { RematchButton } from "../../table/multiplayer/RematchButton";
import { type MyTable, myTableIds, myTablesQuery } from "./myTables";
import css from "./Unfinished.module.css";

const SHOWN = 3;
const LOOKED_AT = 8;

/** The last few games that can be continued, or played again. My games has them all. */
export function Unfinished() {
  const { t } = useTranslation();
  const ids = [...myTableIds(false).slice(0, LOOKED_AT), ...myTableIds(true).slice(0, SHOWN)];
  const { data: tables = [] } = useQuery(myTablesQuery(ids));
  const games = tables.filter(({ table }) => !table.result && !table.cancelled).slice(0, SHOWN);
  return (
    <section className={css.unfinished} aria-label={t("home.unfinished")}>
      {tables.map(({ table }) => (
        <Offer key={table.id} table={table} />
      ))}
      {games.map((game) => (
        <Game key={game.table.id} {...game} />
      ))}
    </section>
  );
}

function Game({ table, module }: MyTable) {
  const { t } = useTranslation();
  return (
    <Link href={`/table/${table.id}`}>
      <b>{t("home.continue")}</b>
      <span>{table.view ? module.summary(table.view) : t("table.waiting")}</span>
      <Rival table={table} />
    </Link>
  );
}

function Offer({ table }: { table: TableState }) {
  const { t } = useTranslation();
  if (!useRematchOffer(table)) return null;
  return (
    <div>
      <b>{t(`game.${table.game}`)}</b>
      <span>
        <RematchButton table={table.id} offered />
      </span>
      <Rival table={table} />
    </div>
  );
}

function Rival({ table: { seats } }: { table: TableState }) {
  const { t } = useTranslation();
  const rival = seats.findLastIndex(({ mine }) => !mine);
  const known = isBot(seats[rival]) || seats[rival]?.name;
  return (
    <small>
      {known ? seatName(seats, rival) : t(rival < 0 ? "opponent.me" : "opponent.friend")}
    </small>
  );
}
