import { useEffect, useMemo } from "react";
import { prefersReducedMotion } from "../../../browser/settings";
import { useTable } from "../../../table/context";
import { play, type Sound } from "../../../table/sound";
import { timingOf } from "../animation/events";
import { filmTime, showingMs } from "../animation/film";
import { shotAt } from "../animation/shot";
import type { Animation } from "../animation/snapshot";
import { useControls } from "../controls/context";
import { pace } from "../preferences";

const SLOW_MOTION = 2.6;
const REDRAFT_MS = 320;
const MOST_KNOCKS = 4;
const TICK_MS = 20;

/** What the table is showing now, if it is not at rest. */
export function useAnimation(): Animation | undefined {
  const { shownEvent, log } = useTable();
  const { view, draft, replay, setReplay } = useControls();
  const place = replay ?? (shownEvent?.event.key === "shot" ? shownEvent.number : -1);
  const replaying = replay !== null;

  // biome-ignore lint/correctness/useExhaustiveDependencies: a shot is cast once, as it begins
  const shooting = useMemo((): Animation | undefined => {
    const shot = shotAt(log, place, view.pieces);
    const slowness = replaying ? SLOW_MOTION * (pace() || 0.3) : pace();
    const ms = shot ? showingMs(shot.film) * slowness : 0;
    return shot && { kind: "shot", key: `${place} ${replaying}`, ms, shot, replay: replaying };
  }, [place, replaying]);

  useEffect(() => {
    if (shooting?.kind !== "shot") return;
    const { film } = shooting.shot;
    const cues: [Sound, number][] = [
      ["spring", 0],
      ...film.knocks.slice(0, MOST_KNOCKS).map(({ time }): [Sound, number] => ["card", time]),
      ...[...film.figures.values()].map(([first]): [Sound, number] => [
        "clatter",
        first?.time ?? 0,
      ]),
    ];
    const timers = cues.map(([sound, time]) => {
      let shown = 0;
      while (filmTime(film, shown) < time) shown += TICK_MS;
      return setTimeout(() => play(sound), (shown / showingMs(film)) * shooting.ms);
    });
    if (shooting.replay) timers.push(setTimeout(() => setReplay(null), shooting.ms + 400));
    return () => timers.forEach(clearTimeout);
  }, [shooting, setReplay]);

  if (shooting) return shooting;
  const speed = prefersReducedMotion() ? 0 : pace();
  if (shownEvent) {
    const { event, number } = shownEvent;
    return { kind: "event", key: `event ${number}`, ms: timingOf(event).ms * speed * 0.92, event };
  }
  const { before, serial } = draft;
  return before && { kind: "redraft", key: `draft ${serial}`, ms: REDRAFT_MS * speed, before };
}
