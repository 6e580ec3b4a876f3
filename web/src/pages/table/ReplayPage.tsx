import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useLoaded } from "../../api/useLoaded";
import { STILL } from "../../table/live/useLiveTable";
import { RematchOffer } from "../../table/multiplayer/RematchOffer";
import { readBookmark } from "../../table/replay/bookmark";
import { Controls } from "../../table/replay/Controls";
import { useReplay, type Viewpoint, viewpointsOf } from "../../table/replay/useReplay";
import { Tabletop } from "../../table/Tabletop";
import { Loading, Notice } from "../../ui/ErrorPage";
import { type Opened, openTable } from "./openTable";

export default function ReplayPage({ id }: { id: string }) {
  const { t } = useTranslation();
  const { value: opened, error } = useLoaded(openTable, id);
  if (error) return <Notice text={error.message} />;
  if (!opened) return <Loading />;
  return opened.state.view ? <Review opened={opened} /> : <Notice text={t("table.waiting")} />;
}

function Review({ opened }: { opened: Opened }) {
  const { seats, result } = opened.state;
  const own = seats.findIndex(({ mine }) => mine);
  const [linked] = useState(readBookmark);
  const [viewpoint, setViewpoint] = useState<Viewpoint>(() => {
    if (viewpointsOf(opened.state).includes(linked.viewpoint)) return linked.viewpoint;
    return own >= 0 ? String(own) : result ? "0" : "";
  });
  const replay = useReplay(opened, viewpoint, linked.step);
  const { shown, failure } = replay;
  if (!shown) return failure ? <Notice text={failure} /> : <Loading />;
  const live = { ...STILL, ...shown, failure, state: { ...shown.state, seats } };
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
