import { useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import { Loading, Notice } from "../../app/Notice";
import { isBot, seatName } from "../../app/names";
import { useLoaded } from "../../app/useLoaded";
import { RematchOffer } from "../company/RematchOffer";
import { type Opened, openTable } from "../opening";
import { Tabletop } from "../Tabletop";
import { STILL } from "../useLiveTable";
import { Controls } from "./Controls";
import { useReplay, type Viewpoint } from "./useReplay";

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
  const [viewpoint, setViewpoint] = useState<Viewpoint>(() => {
    const linked = new URLSearchParams(location.search).get("seat") ?? "";
    if (result && Object.keys(seats).includes(linked)) return linked;
    return own >= 0 ? String(own) : result ? "0" : "";
  });
  const replay = useReplay(opened, viewpoint);
  // Nobody is asked anything in a replay, so every seat is a bystander's, under its own name.
  const named = useMemo(
    () =>
      seats.map((seat, number) => ({
        ...seat,
        mine: false,
        name: isBot(seat) ? null : seatName(seats, number),
      })),
    [seats],
  );
  const { shown, failure } = replay;
  if (!shown) return failure ? <Notice text={failure} /> : <Loading />;
  const live = { ...STILL, ...shown, failure, state: { ...shown.state, seats: named } };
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
