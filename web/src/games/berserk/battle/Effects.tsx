import { motion } from "motion/react";
import { useCallback } from "react";
import { EventEffects } from "../../../table/animation/EventEffects";
import { cardEffects } from "../../../table/cards/animation";
import { Aim, EventArrow } from "../../../table/cards/input/Aim";
import { useTable } from "../../../table/context";
import { Arrow } from "../../../table/input/Arrow";
import { pieceAnchor as at, centreOf } from "../../../table/input/anchors";
import type { ShownEvent } from "../../../table/live/playback";
import { Icon } from "../../../ui/Icon";
import { Card } from "../cards/Card";
import { MISSILE_ICONS } from "../cards/symbols";
import { type Attack, useView } from "../view";
import { useControls } from "./controls";
import css from "./Effects.module.css";

const WORDED = [
  "absorb",
  "change",
  "cure",
  "defend",
  "poison",
  "poison_bites",
  "prepare",
  "sudden",
  "weaken",
];

const effect = cardEffects("berserk", [...WORDED, "miss"], { blows: "strike", lands: "strike" });

/** Who is pointing at whom, what flies between them, and the numbers that float up. */
export function Effects() {
  const { shownEvent } = useTable();
  const { view, question } = useView();
  const { aiming, considered } = useControls();
  const { attack } = view;
  const missile = MISSILE_ICONS[attack?.kind ?? ""];

  const effectOf = useCallback(
    ({ number, event: { key, values } }: ShownEvent) => {
      // A declared strike is only an arrow: the creature lunges when the dice have spoken.
      if (key === "strike" || (key === "lands" && missile)) return undefined;
      const missed = key === "blows" && values.deals === "none";
      return effect({ number, event: { key: missed ? "miss" : key, values } });
    },
    [missile],
  );

  const defender = question === "defend" ? aiming.pointedAt : undefined;
  return (
    <>
      {attack && (
        <Arrow slim from={at(attack.attacker)} to={at(attack.defender ?? attack.target)} />
      )}
      <EventArrow events={["use"]} />
      {attack && defender !== undefined ? (
        <Arrow slim tone="defend" from={at(defender)} to={at(attack.attacker)} />
      ) : (
        <Aim
          aiming={aiming}
          source={view.source}
          Card={Card}
          tone={!considered || considered[0] === "move" ? "aim" : "attack"}
        />
      )}
      {attack && missile && shownEvent?.event.key === "lands" && (
        <Missile attack={attack} outline={missile} />
      )}
      <EventEffects effectOf={effectOf} />
    </>
  );
}

function Missile({ attack, outline }: { attack: Attack; outline: string }) {
  const [from, to] = [attack.attacker, attack.target].map((id) => centreOf(at(id)));
  if (!from || !to) return null;
  return (
    <motion.div
      className={css.missile}
      initial={{ x: from.x, y: from.y }}
      animate={{ x: to.x, y: to.y }}
      transition={{ duration: 0.3, ease: "easeIn" }}
    >
      <Icon outline={outline} />
    </motion.div>
  );
}
