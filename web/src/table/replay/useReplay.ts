import { useEffect, useEffectEvent, useRef, useState } from "react";
import { call, type LiveStep, type Schemas, type TableState } from "../../api/client";
import { useDebouncedQuery } from "../../api/useDebouncedQuery";
import { lineOfPlay } from "../live/history";
import type { OpenedTable } from "../live/openedTable";
import { atRest, Playback, pace, type Shown } from "../live/playback";

type Step = Schemas["LoggedStep"];
type Source = { id: string; viewpoint: Viewpoint };

/** A slider that is being dragged asks only for where it pauses. */
const SLIDER_MS = 30;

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
  const [wanted, setWanted] = useState<{ place?: number; animated: boolean }>({ animated: false });
  const [shown, setShown] = useState<Shown>();
  const latest = useRef<{ line: Step[]; place: number; state: LiveStep }>(undefined);

  async function loadLine(of: Source) {
    const steps = await call<Step[]>(`/tables/${of.id}/log${queryOf(of.viewpoint)}`, token);
    return lineOfPlay(steps).filter(({ back_to }) => back_to === null);
  }
  async function loadStep({ of, step }: { of?: Source; step?: number }) {
    return of && call<LiveStep>(`/tables/${of.id}/steps/${step}${queryOf(of.viewpoint)}`, token);
  }

  const log = useDebouncedQuery("replay log", loadLine, { id, viewpoint }, 0);
  const line = log.last?.answer ?? [];
  const last = line.length - 1;
  const place = wanted.place ?? placeOf(line, firstStep);
  const asked = { of: log.last?.question, step: line[place]?.step };
  const step = useDebouncedQuery("replay step", loadStep, asked, SLIDER_MS);

  const show = useEffectEvent((state: LiveStep, update: (shown: Shown) => void) => {
    const before = latest.current;
    latest.current = { line, place, state };
    if (!wanted.animated || before?.line !== line || before.place >= place) {
      return update(atRest(state, line.slice(0, place + 1)));
    }
    const past = line.slice(0, before.place + 1);
    const events = line.slice(before.place + 1, place + 1).flatMap((step) => step.events);
    new Playback(before.state, past, module, pace, update).add({ ...state, events });
  });
  const state = step.fresh ? step.last?.answer : undefined;
  useEffect(() => {
    let current = true;
    if (state) show(state, (now) => current && setShown(now));
    return () => {
      current = false;
    };
  }, [state]);

  return {
    shown,
    failure: log.failure || step.failure,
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
