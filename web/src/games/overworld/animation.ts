import i18next from "i18next";
import type { Message } from "../../api/client";
import type { EventEffect } from "../../table/animation/EventEffects";
import type { EventTiming } from "../../table/gameModule";
import { pieceAnchor } from "../../table/input/anchors";
import type { ShownEvent } from "../../table/live/playback";

const TIMINGS: Record<string, EventTiming> = {
  start: { ms: 450, sound: "place" },
  turn: { ms: 550, sound: "turn" },
  border: { ms: 1400, sound: "roar" },
  showdown: { ms: 1400, sound: "clang" },
  move: { ms: 420, sound: "march" },
  jump: { ms: 500, sound: "spring" },
  push: { ms: 450, sound: "swing" },
  draw: { ms: 140, sound: "card" },
  draw_unseen: { ms: 0, quiet: true },
  equip: { ms: 650, sound: "clang" },
  eat: { ms: 550, sound: "card" },
  drink: { ms: 650, sound: "magic" },
  craft: { ms: 750, sound: "clatter" },
  trade: { ms: 600, sound: "card" },
  enchant: { ms: 750, sound: "magic" },
  play: { ms: 900, sound: "place" },
  charge: { ms: 500, sound: "swing" },
  attack: { ms: 380, sound: "swing" },
  defended: { ms: 600, sound: "clang" },
  shield_held: { ms: 600, sound: "clang" },
  hit: { ms: 850, sound: "hit" },
  heal: { ms: 350 },
  broke: { ms: 600, sound: "clatter" },
  totem: { ms: 1000, sound: "magic" },
  fuse: { ms: 800, sound: "dice" },
  defeat: { ms: 1000, sound: "fall" },
  trap: { ms: 600, sound: "spring" },
  loot: { ms: 1700, sound: "magic" },
  drops: { ms: 1300 },
  found: { ms: 900, sound: "magic" },
  fight: { ms: 900, sound: "roar" },
  appear: { ms: 200, quiet: true },
  step: { ms: 220, quiet: true },
  wait: { ms: 100 },
  slain: { ms: 250, sound: "fall" },
  won: { ms: 800, sound: "turn" },
  over: { ms: 700 },
};

export function timingOf({ key }: Message): EventTiming {
  return TIMINGS[key] ?? { ms: 350 };
}

/** The events that float their phrase, `float.KEY`, over whoever they happen to. */
const WORDED = [
  "broke",
  "charge",
  "defended",
  "effect",
  "fuse",
  "guard",
  "immune",
  "leap",
  "shield_held",
  "totem",
  "trap",
];

export function effectOf({ event: { key, values } }: ShownEvent): EventEffect | undefined {
  const at = pieceAnchor(values.target ?? values.seat);
  if (key === "hit") {
    const text = values.damage ? `−${values.damage}` : "0";
    return { at, text, tone: "harm", move: "shake" };
  }
  if (key === "heal" && values.count) return { at, text: `+${values.count}`, tone: "help" };
  if (key === "attack") {
    const move = values.how === "melee" ? "lunge" : "flash";
    return { at: pieceAnchor(values.source), move, towards: at };
  }
  if (!WORDED.includes(key)) return undefined;
  return {
    at,
    text: i18next.t(`float.${key}`, { ns: "overworld", replace: values }),
    move: "flash",
  };
}
