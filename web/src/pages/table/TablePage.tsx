import { useEffect, useState } from "react";
import { inTheLink, noteVisit } from "../../api/seats";
import { useLoaded } from "../../api/useLoaded";
import { useLiveTable } from "../../table/live/useLiveTable";
import { Company } from "../../table/multiplayer/Multiplayer";
import { Tabletop } from "../../table/Tabletop";
import { Loading, Notice } from "../../ui/ErrorPage";
import { Join, Latecomer } from "./Join";
import { Lobby } from "./Lobby";
import { type Opened, openTable } from "./openTable";
import { UnkeptSeat } from "./UnsavedSeat";

export default function TablePage({ id }: { id: string }) {
  const [openings, setOpenings] = useState(0);
  const reopen = () => setOpenings(openings + 1);
  // A link pasted over this table's own address changes only what follows the #.
  useEffect(() => {
    addEventListener("hashchange", reopen);
    return () => removeEventListener("hashchange", reopen);
  });
  return <Opening key={openings} id={id} reopen={reopen} />;
}

function Opening({ id, reopen }: { id: string; reopen(): void }) {
  const { value: opened, error } = useLoaded(openTable, id);
  if (error) return <Notice text={error.message} />;
  if (!opened) return <Loading />;
  const invite = opened.token ? undefined : inTheLink("invite");
  if (!invite || opened.state.cancelled) {
    return (
      <>
        <LiveTable opened={opened} reopen={reopen} />
        <UnkeptSeat id={id} />
      </>
    );
  }
  const room = !opened.state.result && opened.state.seats.some(({ free }) => free);
  return room ? (
    <Join opened={opened} invite={invite} onDone={reopen} />
  ) : (
    <Latecomer onDone={reopen} />
  );
}

function LiveTable({ opened, reopen }: { opened: Opened; reopen(): void }) {
  const live = useLiveTable(opened, reopen);
  const { id, result } = live.state;
  const over = result !== null;
  useEffect(() => noteVisit(id, over), [id, over]);
  if (!opened.state.view) return <Lobby live={live} />;
  return (
    <Tabletop opened={opened} live={live}>
      <Company />
    </Tabletop>
  );
}
