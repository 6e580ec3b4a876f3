import i18next from "i18next";
import type { Message, Schemas } from "../../api/client";
import type { EventEffect } from "../animation/EventEffects";
import type { EventTiming } from "../gameModule";
import { pieceAnchor } from "../input/anchors";
import type { ShownEvent } from "../live/playback";

const COMMON: Record<string, EventTiming> = {
  turn: { ms: 800, sound: "turn" },
  draw: { ms: 140, sound: "card" },
  draw_unseen: { ms: 80, quiet: true },
  play: { ms: 900, sound: "place" },
  play_at: { ms: 1100, sound: "magic" },
  discard: { ms: 800, sound: "card" },
  summon: { ms: 250, sound: "place" },
  strike: { ms: 230, sound: "swing", quiet: true },
  wound: { ms: 340, sound: "hit" },
  dies: { ms: 380, sound: "fall" },
  use: { ms: 600, sound: "magic" },
  trigger: { ms: 420 },
  show: { ms: 900, sound: "card" },
  holds: { ms: 500, sound: "card" },
  look: { ms: 600, sound: "card" },
  look_unseen: { ms: 120 },
  put_into_play: { ms: 700, sound: "place" },
  search: { ms: 400, sound: "card" },
  shuffle: { ms: 400, sound: "card" },
  to_exile: { ms: 380, sound: "magic" },
  prevent: { ms: 340, sound: "clang" },
  lose_life: { ms: 340, sound: "hit" },
  control: { ms: 600, sound: "magic" },
  copy: { ms: 600, sound: "magic" },
  die_roll: { ms: 900, sound: "dice" },
  heads: { ms: 900, sound: "dice" },
  tails: { ms: 900, sound: "dice" },
  by_hand: { ms: 500 },
  roll_by_hand: { ms: 1400, sound: "dice" },
  keep: { ms: 0 },
  luck: { ms: 0, quiet: true },
  over: { ms: 700 },
};

const WORDED = [
  "counters_put",
  "counters_removed",
  "plain_counters_put",
  "plain_counters_removed",
  "prevent",
  "survives",
];

/** A card game's timing of events: as `own` says, or else as in all card games. */
export function withCardTimings(own: Record<string, EventTiming>): (event: Message) => EventTiming {
  return ({ key }) => own[key] ?? COMMON[key] ?? { ms: 300 };
}

/** A card game's event effects. `worded` events float `float.KEY`, and `alike` look like another event. */
export function cardEffects(game: string, worded: string[], alike: Record<string, string> = {}) {
  return ({ event: { key, values } }: ShownEvent): EventEffect | undefined => {
    // What happens to a player shows on their leader, whose id is their seat.
    const at = pieceAnchor(values.piece ?? values.seat);
    switch (alike[key] ?? key) {
      case "strike":
        return { at, move: "lunge", towards: pieceAnchor(values.other) };
      case "wound":
      case "lose_life":
        return { at, move: "shake", text: `−${values.count}`, tone: "harm" };
      case "heal":
      case "gain_life":
        return { at, text: `+${values.count}`, tone: "help" };
      case "trigger":
      case "use":
      case "attach":
      case "control":
      case "copy":
      case "delay":
      case "bonus_by_hand":
      case "modify":
        return { at, move: "flash" };
    }
    if (!worded.includes(key) && !WORDED.includes(key)) return undefined;
    return { at, text: i18next.t(`float.${key}`, { ns: game, replace: values }) };
  };
}

/** The events by which a piece leaves play. */
export const LEAVING = ["dies", "to_bottom", "to_deck", "to_exile", "to_hand", "to_top", "vanish"];

interface Holder {
  hand: Schemas["HeldCard"][] | null;
  hand_size: number;
  deck_size: number;
}

export function afterPlaying<S extends Holder>(side: S, card: unknown): S {
  const place = side.hand?.findIndex((held) => held.card === card) ?? -1;
  const hand = side.hand && place >= 0 ? side.hand.toSpliced(place, 1) : side.hand;
  return { ...side, hand, hand_size: side.hand_size - 1 };
}

export function afterDrawing<S extends Holder>(side: S, card: unknown, next: S): S {
  const drawn = next.hand?.findLast((held) => held.card === card);
  const hand = side.hand && drawn ? [...side.hand, drawn] : side.hand;
  return { ...side, hand, hand_size: side.hand_size + 1, deck_size: side.deck_size - 1 };
}
