import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { GameModule } from "../games";
import { loadGame } from "../games";
import { call, type TableState } from "./api";
import { Button } from "./Button";
import { Link } from "./router";
import { seatKeys } from "./seats";
import css from "./Unfinished.module.css";
import { useLoaded } from "./useLoaded";

const SHOWN_AT_FIRST = 3;

async function loadUnfinished(): Promise<{ table: TableState; module: GameModule }[]> {
  const keys = Object.entries(seatKeys.get()).filter(([, key]) => !key.over);
  keys.sort(([, a], [, b]) => b.seen - a.seen);
  // A table may be in another database. Its key is kept for when that one is served again.
  const found = await Promise.allSettled(
    keys.map(async ([id, { token }]) => {
      const table = await call<TableState>(`/tables/${id}`, token);
      return { table, module: await loadGame(table.game) };
    }),
  );
  return found.flatMap((one) =>
    one.status === "fulfilled" && !one.value.table.result ? [one.value] : [],
  );
}

export function Unfinished() {
  const { t } = useTranslation();
  const { value: games = [] } = useLoaded(loadUnfinished, "");
  const [all, setAll] = useState(false);
  if (games.length === 0) return null;
  return (
    <section className={css.unfinished} aria-label={t("home.unfinished")}>
      {games.slice(0, all ? undefined : SHOWN_AT_FIRST).map(({ table, module }) => (
        <Link key={table.id} href={`/table/${table.id}`}>
          <b>{t("home.continue")}</b>
          <span>{table.view ? module.summary(table.view) : t("table.waiting")}</span>
          <small>{t(`opponent.${table.seats.at(-1)?.player.split(":", 2).join(":")}`)}</small>
        </Link>
      ))}
      {!all && games.length > SHOWN_AT_FIRST && (
        <Button onClick={() => setAll(true)}>
          {t("home.more", { count: games.length - SHOWN_AT_FIRST })}
        </Button>
      )}
    </section>
  );
}
