import type { Message } from "../../api/client";
import { type Fight, type Monster, type Player, SLOTS, type View } from "./view";

/** Only what a player would notice is updated early. The step's own view settles the rest. */
export function viewAfter(view: View, event: Message, next: View): View {
  const { key, values } = event;
  const subject = values.target ?? values.seat;
  const seen: View = {
    ...view,
    players: view.players.map((player, seat) =>
      seat === subject ? playerAfter(player, event, next.players[seat] ?? player) : player,
    ),
    fight: view.fight && fightAfter(view.fight, event, next.fight),
  };
  switch (key) {
    case "turn":
      return { ...seen, round: Number(values.round), active: Number(values.seat) };
    case "border":
    case "showdown":
      return { ...seen, border: next.border };
    case "fight":
      return { ...seen, fight: next.fight && beforeEntries(next.fight) };
  }
  return seen;
}

function beforeEntries(fight: Fight): Fight {
  const entering = fight.monsters.map(({ monster }) => monster);
  return { ...fight, monsters: [], waiting: [...entering, ...fight.waiting] };
}

function playerAfter(player: Player, { key, values }: Message, next: Player): Player {
  switch (key) {
    case "start":
    case "move":
    case "jump":
    case "push":
      return { ...player, cell: Number(values.cell) };
    case "hit":
    case "heal":
      return { ...player, health: Number(values.health), extra: Number(values.extra) };
    case "effect":
      return { ...player, effects: next.effects };
    case "defeat":
      return { ...player, out: true };
    case "equip":
    case "enchant":
    case "broke": {
      const slot = SLOTS.find((slot) => slot === values.slot);
      return slot ? { ...player, [slot]: key === "broke" ? null : next[slot] } : player;
    }
  }
  return player;
}

function fightAfter(fight: Fight, { key, values }: Message, next: Fight | null): Fight | null {
  const id = Number(values.target);
  const row = Number(values.row);
  const health = Number(values.health);
  const changed = (change: Partial<Monster>): Fight => ({
    ...fight,
    monsters: fight.monsters.map((one) => (one.id === id ? { ...one, ...change } : one)),
  });
  switch (key) {
    case "appear": {
      const monster = String(values.monster);
      const { melee = 0, ranged = 0 } = next?.monsters.find((one) => one.id === id) ?? {};
      const newcomer = {
        id,
        monster,
        row,
        health,
        most_health: health,
        melee,
        ranged,
        effects: [],
      };
      const waiting = fight.waiting.slice(fight.waiting[0] === monster ? 1 : 0);
      return { ...fight, monsters: [...fight.monsters, newcomer], waiting };
    }
    case "step":
    case "thrown":
    case "leap":
      return id === fight.seat ? { ...fight, row } : changed({ row });
    case "hit":
    case "heal":
      return changed({ health });
    case "slain":
      return { ...fight, monsters: fight.monsters.filter((one) => one.id !== id) };
    case "won":
    case "fled":
    case "outlasted":
      return null;
  }
  return fight;
}
