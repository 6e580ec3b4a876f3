import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { messageOf } from "../../api/client";
import type { OpenedTable } from "../../table/live/openedTable";
import { READ_ONLY } from "../../table/live/useLiveTable";
import { RematchOffer } from "../../table/multiplayer/RematchOffer";
import { readBookmark } from "../../table/replay/bookmark";
import { Controls } from "../../table/replay/Controls";
import { useReplay, type Viewpoint, viewpointsOf } from "../../table/replay/useReplay";
import { Tabletop } from "../../table/Tabletop";
import { ErrorPage, Loading } from "../../ui/ErrorPage";
import { openTable } from "./openTable";

export default function ReplayPage({ id }: { id: string }) {
  const { t } = useTranslation();
  const { data: opened, error } = useQuery({
    queryKey: ["replay", id],
    queryFn: () => openTable(id),
  });
  if (error) return <ErrorPage text={messageOf(error)} />;
  if (!opened) return <Loading />;
  return opened.state.view ? <Review opened={opened} /> : <ErrorPage text={t("table.waiting")} />;
}

function Review({ opened }: { opened: OpenedTable }) {
  const { seats, result } = opened.state;
  const own = seats.findIndex(({ mine }) => mine);
  const [linked] = useState(readBookmark);
  const [viewpoint, setViewpoint] = useState<Viewpoint>(() => {
    if (viewpointsOf(opened.state).includes(linked.viewpoint)) return linked.viewpoint;
    return own >= 0 ? String(own) : result ? "0" : "";
  });
  const replay = useReplay(opened, viewpoint, linked.step);
  const { shown, failure } = replay;
  if (!shown) return failure ? <ErrorPage text={failure} /> : <Loading />;
  const live = { ...READ_ONLY, ...shown, failure, state: { ...shown.state, seats } };
  return (
    <Tabletop opened={opened} live={live}>
      <Controls
        table={opened.state}
        replay={replay}
        viewpoint={viewpoint}
        onViewpoint={setViewpoint}
      />
      <RematchOffer table={opened.state} />
    </Tabletop>
  );
}
