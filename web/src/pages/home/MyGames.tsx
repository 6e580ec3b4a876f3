import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { call, messageOf, type Schemas, type TableState } from "../../api/client";
import { queryClient } from "../../api/queries";
import { useRematchOffer } from "../../api/rematches";
import { seatName } from "../../api/seatNames";
import { noteVisit, saveSeat } from "../../api/seats";
import { Link, navigate } from "../../browser/router";
import { emblemOf } from "../../games/emblems";
import { RematchButton } from "../../table/multiplayer/RematchButton";
import { Button } from "../../ui/Button";
import { FileButton } from "../../ui/FileButton";
import { Icon } from "../../ui/Icon";
import { Alert, Page } from "../../ui/Page";
import css from "./MyGames.module.css";
import { type MyTable, myTableIds, myTablesQuery } from "./myTables";

const AT_ONCE = 12;

export default function MyGames() {
  const { t } = useTranslation();
  const [ids] = useState(() => [...myTableIds(false), ...myTableIds(true)]);
  const [batches, setBatches] = useState(1);

  const { mutate, isPending, error } = useMutation({ mutationFn: importReplay });

  async function importReplay(file: File) {
    const { id, token } = await call<Schemas["CreatedTable"]>("/replays", undefined, file);
    saveSeat(id, token);
    noteVisit(id, true);
    navigate(`/replay/${id}`);
  }

  return (
    <Page title={t("games.title")}>
      <p className={css.note}>{t(ids.length > 0 ? "games.about" : "games.none")}</p>
      <ul className={css.games}>
        {Array.from({ length: batches }, (_, n) => ids.slice(n * AT_ONCE, (n + 1) * AT_ONCE)).map(
          (batch) => (
            <Batch key={batch.join()} ids={batch} />
          ),
        )}
      </ul>
      <Alert text={messageOf(error)} />
      <div className={css.buttons}>
        {ids.length > batches * AT_ONCE && (
          <Button onClick={() => setBatches(batches + 1)}>{t("games.earlier")}</Button>
        )}
        <FileButton disabled={isPending} onPick={(file) => mutate(file)}>
          {t(isPending ? "games.importing" : "games.import")}
        </FileButton>
      </div>
    </Page>
  );
}

const retry = () => queryClient.resetQueries({ queryKey: ["my tables"] });

function Batch({ ids }: { ids: string[] }) {
  const { t } = useTranslation();
  const { data = [], error } = useQuery(myTablesQuery(ids));
  if (error) {
    return (
      <li data-standing="unknown">
        <Alert text={messageOf(error)} />
        <Button onClick={retry}>{t("error.retry")}</Button>
      </li>
    );
  }
  return data.map((tables) => <Game key={tables.table.id} {...tables} />);
}

function Game({ table, module, seen }: MyTable) {
  const { t, i18n } = useTranslation();
  const names = table.seats.flatMap(({ taken }, n) => (taken ? [seatName(table.seats, n)] : []));
  const standing = statusAt(table);
  const offered = useRematchOffer(table);
  return (
    <li data-standing={standing}>
      <Icon outline={emblemOf(table.game)} />
      <div>
        <b>
          {t(`game.${table.game}`)} <em>{t(`games.${standing}`)}</em>
        </b>
        <span>{table.view && module.summary(table.view)}</span>
        <small>
          {names.join(", ")} · {new Date(seen).toLocaleDateString(i18n.language, DAY)}
        </small>
      </div>
      <nav>
        {offered && <RematchButton table={table.id} offered />}
        {!table.result && !table.cancelled && (
          <Link href={`/table/${table.id}`}>{t("home.continue")}</Link>
        )}
        {table.view && <Link href={`/replay/${table.id}`}>{t("review.open")}</Link>}
      </nav>
    </li>
  );
}

const DAY = { day: "numeric", month: "short", year: "numeric" } as const;

function statusAt({ view, result, seats, actions, cancelled }: TableState): string {
  if (!view) return cancelled ? "cancelled" : "unbegun";
  if (!result) return actions.length > 0 ? "your_move" : "their_move";
  if (result.winners.length === 0) return "drawn";
  if (seats.filter(({ mine }) => mine).length !== 1) return "finished";
  return result.winners.some((seat) => seats[seat]?.mine) ? "won" : "lost";
}
