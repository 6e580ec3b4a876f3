import { adventurer } from "../art/looks";
import { Sprite } from "../art/Sprite";
import { useControls } from "../controls";
import css from "./Figure.module.css";

/** A player's adventurer, holding what they have equipped. */
export function Figure({ seat }: { seat: number }) {
  const { weapon, offhand, effects = [] } = useControls().view.players[seat] ?? {};
  const shown = effects.find(({ effect }) => effect === "webbed" || effect === "burning");
  return (
    <span className={css.figure}>
      <Sprite of={adventurer(seat).look} />
      {offhand && <Sprite of={offhand.card} className={css.offhand} />}
      {weapon && <Sprite of={weapon.card} className={css.weapon} />}
      {shown && <Sprite of={shown.effect} className={css.effect} />}
    </span>
  );
}
