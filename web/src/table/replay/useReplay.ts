import { useEffect, useRef, useState } from "react";
import { call, type LiveStep, type Schemas, type TableState } from "../../api/client";
import { lineOfPlay } from "../live/history";
import type { OpenedTable } from "../live/openedTable";
import { atRest, Playback, pace, type Shown } from "../live/playback";

type Step = Schemas["LoggedStep"];

export const ALL = "all";
/** A seat's number, `ALL`, or "" for whatever the token may see. */
export type Viewpoint = string;

/** Until the game is over, only those of one's own seats. */
export function viewpointsOf({ seats, result }: TableState): Viewpoint[] {
  const open = seats.flatMap(({ mine }, seat) => (result || mine ? [String(seat)] : []));
  return result ? [...open, ALL] : open;
}

/** A place in the line of play, and the table as it stood there. */
export function useReplay(opened: OpenedTable, viewpoint: Viewpoint, firstStep: number) {
  const { token, module } = opened;
  const { id } = opened.state;
  const [log, setLog] = useState<{ viewpoint: Viewpoint; line: Step[] }>();
  const [wanted, setWanted] = useState({ place: 0, animated: false });
  const [shown, setShown] = useState<Shown>();
  const [failure, setFailure] = useState("");
  const linked = useRef(firstStep);
  const latest = useRef<{ place: number; state: LiveStep }>(undefined);

  useEffect(() => {
    let current = true;
    call<Step[]>(`/tables/${id}/log${queryOf(viewpoint)}`, token).then(
      (steps) => {
        if (!current) return;
        const line = lineOfPlay(steps).filter(({ back_to }) => back_to === null);
        if (linked.current) setWanted({ place: placeOf(line, linked.current), animated: false });
        linked.current = 0;
        setLog({ viewpoint, line });
      },
      (error: Error) => setFailure(error.message),
    );
    latest.current = undefined;
    return () => {
      current = false;
    };
  }, [id, token, viewpoint]);

  useEffect(() => {
    if (!log) return;
    let current = true;
    const { place, animated } = wanted;

    function show(state: LiveStep, line: Step[]) {
      const before = latest.current;
      latest.current = { place, state };
      setFailure("");
      if (!animated || !before || before.place >= place) {
        return setShown(atRest(state, line.slice(0, place + 1)));
      }
      const past = line.slice(0, before.place + 1);
      const events = line.slice(before.place + 1, place + 1).flatMap((step) => step.events);
      const playback = new Playback(
        before.state,
        past,
        module,
        pace,
        (now) => current && setShown(now),
      );
      playback.add({ ...state, events });
    }

    // A slider that is being dragged asks only for where it pauses.
    const timer = setTimeout(() => {
      const path = `/tables/${id}/steps/${log.line[place]?.step}${queryOf(log.viewpoint)}`;
      call<LiveStep>(path, token).then(
        (state) => current && show(state, log.line),
        (error: Error) => current && setFailure(error.message),
      );
    }, 30);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [id, token, module, log, wanted]);

  const line = log?.line ?? [];
  const last = line.length - 1;
  const { place } = wanted;
  return {
    shown,
    failure,
    place,
    last,
    /** That of the place that is wanted. */
    step: line[place]?.step ?? firstStep,
    /** The table shows the place that is wanted, and nothing moves. */
    arrived: shown !== undefined && !shown.playing && shown.state.step === line[place]?.step,
    jump: (place: number) => setWanted({ place, animated: false }),
    jumpToStep: (step: number) => setWanted({ place: placeOf(line, step), animated: false }),
    // These pass over steps at which nothing happened.
    back() {
      const before = line.findLastIndex(({ events }, n) => n < place && events.length > 0);
      setWanted({ place: Math.max(before, 0), animated: false });
    },
    forward() {
      const next = line.findIndex(({ events }, n) => n > place && events.length > 0);
      setWanted({ place: next < 0 ? last : next, animated: true });
    },
  };
}

export type Replay = ReturnType<typeof useReplay>;

function placeOf(line: Step[], wanted: number): number {
  return Math.max(
    line.findLastIndex(({ step }) => step <= wanted),
    0,
  );
}

function queryOf(viewpoint: Viewpoint): string {
  return viewpoint && `?seat=${viewpoint}`;
}
