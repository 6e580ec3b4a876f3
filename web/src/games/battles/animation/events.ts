import i18next from "i18next";
import type { Message } from "../../../api/client";
import type { EventEffect } from "../../../table/animation/EventEffects";
import type { EventTiming } from "../../../table/gameModule";
import type { ShownEvent } from "../../../table/live/playback";
import { along, bearing, clamp, lengthOf, readRoute } from "../geometry";
import { ORDERS, type Piece, type Spot, toSpot, type View } from "../view";
import { filmOf, showingMs } from "./film";

const ROLL: EventTiming = { ms: 1300, sound: "dice" };

const TIMINGS: Record<string, EventTiming> = {
  turn: { ms: 900, sound: "turn" },
  place: { ms: 140, sound: "place", quiet: true },
  deployed: { ms: 300 },
  cast: { ms: 2200, sound: "magic" },
  draw: { ms: 400, sound: "card" },
  draw_unseen: { ms: 400, sound: "card" },
  toppled: { ms: 600 },
  destroyed: { ms: 600, sound: "fall" },
  wounded: { ms: 800, sound: "hit" },
  prisoner: { ms: 800, sound: "clang" },
  capture: { ms: 900, sound: "clang" },
  dented: { ms: 700, sound: "clang" },
  jammed: { ms: 700, sound: "clang" },
  dragon_kills: { ms: 1900, sound: "roar" },
  dragon_stops: { ms: 1600, sound: "roar" },
  spell_ends: { ms: 200 },
  built: { ms: 900, sound: "place" },
  initiative: { ms: 700 },
  give: { ms: 350, sound: "place" },
  march: { ms: 350, sound: "place" },
  artifact: { ms: 2200, sound: "magic" },
  prize_taken: { ms: 1000, sound: "magic" },
  prize_dropped: { ms: 900, sound: "clatter" },
  flag_taken: { ms: 1200, sound: "clang" },
  over: { ms: 900 },
};

const PHASES: Record<string, string> = {
  steps: "manoeuvre",
  strength: "melee",
  thrust: "melee",
  shots: "shooting",
  shot: "shooting",
  magic_die: "magic",
  resuscitation: "resuscitation",
  points: "shooting",
  orders: "manoeuvre",
  mage_steps: "magic",
};

const ARRIVALS = ["place", "alight", "returned", "freed", "handed_over", "post"];

const DEPARTURES: Record<string, string> = {
  destroyed: "destroyed",
  wounded: "wounded",
  prisoner: "held",
  board: "aboard",
};

export const isArrival = ({ key }: Message) => ARRIVALS.includes(key);
export const isDeparture = ({ key }: Message) => key in DEPARTURES;

/** Where an event leaves its piece, if it moves it. */
export function destinationOf(event: Message): Spot | undefined {
  const { route, x, y, z } = event.values;
  if (route) return readRoute(route).at(-1);
  return isArrival(event) ? toSpot([x, y, z].map(Number)) : undefined;
}

let alreadySeen = new Set<string>();

/** A player has watched their draft take shape, and need not watch it again once it is sent. */
export function markSeen(drafts: View[]): void {
  alreadySeen = new Set(
    drafts.flatMap(({ pieces }) =>
      pieces.flatMap(({ id, at, steps }) => [`${id} ${at}`, ...(steps ? [`${id} ordered`] : [])]),
    ),
  );
}

export function timingOf(event: Message): EventTiming {
  const { key, values } = event;
  if (key === "shot") return { ms: showingMs(filmOf(event)) };
  const usual = TIMINGS[key] ?? (values.dice ? ROLL : { ms: 600 });
  const to = destinationOf(event);
  if (to && alreadySeen.has(`${values.piece} ${to}`)) return { ms: 0, quiet: usual.quiet };
  if (ORDERS.includes(key) && alreadySeen.has(`${values.piece} ordered`)) return { ms: 0 };
  if (!values.route) return usual;
  return { ms: clamp(lengthOf(readRoute(values.route)) * 3.5, 260, 800), sound: "march" };
}

const FLOATERS: Record<string, EventEffect["tone"]> = {
  toppled: "harm",
  wrecked: "harm",
  wounded: "plain",
  prisoner: "plain",
  capture: "plain",
  dented: "plain",
  jammed: "plain",
  warded: "plain",
  mended: "plain",
  shielded: "plain",
  returned: "help",
  prize_taken: "help",
  prize_dropped: "plain",
  flag_taken: "help",
};

export function effectOf({ event: { key, values } }: ShownEvent): EventEffect | undefined {
  if (!(key in FLOATERS)) return undefined;
  const text = i18next.t(`float.${key}`, { ns: "battles" });
  return { at: `piece:${Number(values.piece)}`, text, tone: FLOATERS[key] };
}

/** A piece that leaves keeps its spot here, so that it can be seen to go. */
export function viewAfter(view: View, event: Message, next: View): View {
  const { key, values } = event;
  const seat = Number(values.seat);
  const pieces = view.pieces.map((piece) =>
    piece.id === values.piece ? { ...piece, ...changesBy(event, next.pieces[piece.id]) } : piece,
  );
  const seen = { ...view, pieces, fights: [], phase: PHASES[key] ?? view.phase };
  switch (key) {
    case "turn": {
      markSeen([]);
      const [turn, round] = [Number(values.turn), Number(values.round)];
      return {
        ...seen,
        turn,
        round,
        active: seat,
        phase: view.phases[0] ?? "",
        steps: 0,
        points: 0,
        dice: [],
      };
    }
    case "steps":
    case "shots":
      return { ...seen, [key]: Number(values.count) };
    case "shot":
      return {
        ...seen,
        shots: Math.max(view.shots - 1, 0),
        points: Math.max(view.points - (view.pieces[Number(values.piece)]?.points ?? 0), 0),
      };
    case "points":
      return { ...seen, points: Number(values.points) };
    case "bonus_point":
      return { ...seen, points: view.points + 1 };
    case "roll_off":
      return view.round > 0 ? { ...seen, phase: "initiative" } : seen;
    case "built":
      return { ...seen, battlefield: next.battlefield };
    case "prize_taken":
      return { ...seen, goal: { ...view.goal, bearer: Number(values.piece) } };
    case "prize_dropped": {
      const prize = view.pieces[Number(values.piece)]?.at ?? next.goal.prize;
      return { ...seen, goal: { ...view.goal, bearer: null, prize } };
    }
    case "artifact":
    case "cast": {
      const cast = next.spells.filter(({ card }) => card.key === values.card_key);
      const others = view.spells.filter(({ card }) => card.key !== values.card_key);
      const phase = key === "cast" ? "magic" : view.phase;
      return { ...seen, phase, spells: [...others, ...cast] };
    }
  }
  return seen;
}

function changesBy(event: Message, next: Piece | undefined): Partial<Piece> {
  const { key, values } = event;
  if (values.route) {
    const { at, facing = next?.facing ?? 0 } = along(readRoute(values.route), Infinity);
    return { at, facing, prone: key === "crawl" };
  }
  if (isArrival(event)) {
    const status = key === "post" ? "posted" : "field";
    return { at: destinationOf(event), status, facing: next?.facing ?? 0 };
  }
  if (key === "shot") {
    const [muzzle, ahead] = filmOf(event).shells[0] ?? [];
    return muzzle && ahead ? { facing: bearing(muzzle.at, ahead.at) } : {};
  }
  if (key === "capture") return { seat: Number(values.seat) };
  if (key === "jammed") return { jammed: true };
  const status = DEPARTURES[key];
  return status ? { status, captor: next?.captor ?? null } : {};
}
