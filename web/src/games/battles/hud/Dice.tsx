import type { CSSProperties } from "react";
import { useTranslation } from "react-i18next";
import type { Message } from "../../../api/client";
import { Die } from "../../../table/animation/Die";
import { useTable } from "../../../table/context";
import { plasticOf } from "../art/palette";
import { pace } from "../preferences";
import css from "./Dice.module.css";

/** The roll that is being made. In a fight, the attacker's dice stay beside the answer to them. */
export function Dice() {
  const { t } = useTranslation("battles");
  const { shownEvent, log } = useTable();
  if (!shownEvent?.event.values.dice) return null;
  const { event, number } = shownEvent;
  const before = log[number - 1];
  const answers = event.key === "parry" || (event.key === "strength" && before?.key === "strength");
  const rolls: [number, Message][] =
    before && answers
      ? [
          [number - 1, before],
          [number, event],
        ]
      : [[number, event]];
  return (
    <div className={css.dice} aria-hidden="true">
      {rolls.map(([place, { key, values }]) => (
        <figure
          key={place}
          style={
            { "--side": plasticOf(Number(values.seat)).body, "--pace": pace() } as CSSProperties
          }
        >
          <div>
            {String(values.dice)
              .split(" ")
              .map((pips, n) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: dice have only their order
                <Die key={n} pips={Number(pips)} order={n} />
              ))}
          </div>
          <figcaption>
            {t(`roll.${key}`, { replace: values, count: Number(values.count ?? 0) })}
          </figcaption>
        </figure>
      ))}
    </div>
  );
}
