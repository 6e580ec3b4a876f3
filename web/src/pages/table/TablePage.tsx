import { useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { messageOf } from "../../api/client";
import { fromLink, noteVisit } from "../../api/seats";
import type { OpenedTable } from "../../table/live/openedTable";
import { useLiveTable } from "../../table/live/useLiveTable";
import { Multiplayer } from "../../table/multiplayer/Multiplayer";
import { Tabletop } from "../../table/Tabletop";
import { ErrorPage, Loading } from "../../ui/ErrorPage";
import { Join, TableFull } from "./Join";
import { Lobby } from "./Lobby";
import { openTable } from "./openTable";
import { UnsavedSeat } from "./UnsavedSeat";

export default function TablePage({ id }: { id: string }) {
  const [openings, setOpenings] = useState(0);
  const reopen = () => setOpenings(openings + 1);
  // A link pasted over this table's own address changes only what follows the #.
  useEffect(() => {
    addEventListener("hashchange", reopen);
    return () => removeEventListener("hashchange", reopen);
  });
  const { data: opened, error } = useQuery({
    queryKey: ["table", id, openings],
    queryFn: () => openTable(id),
  });

  if (error) return <ErrorPage text={messageOf(error)} />;
  if (!opened) return <Loading />;
  const invite = opened.token ? undefined : fromLink("invite");
  if (!invite || opened.state.cancelled) {
    return (
      <>
        <LiveTable opened={opened} reopen={reopen} />
        <UnsavedSeat id={id} />
      </>
    );
  }
  const room = !opened.state.result && opened.state.seats.some(({ free }) => free);
  return room ? (
    <Join opened={opened} invite={invite} onDone={reopen} />
  ) : (
    <TableFull onDone={reopen} />
  );
}

function LiveTable({ opened, reopen }: { opened: OpenedTable; reopen(): void }) {
  const live = useLiveTable(opened, reopen);
  const { id, result } = live.state;
  const over = result !== null;
  useEffect(() => noteVisit(id, over), [id, over]);
  if (!opened.state.view) return <Lobby live={live} />;
  return (
    <Tabletop opened={opened} live={live}>
      <Multiplayer />
    </Tabletop>
  );
}
