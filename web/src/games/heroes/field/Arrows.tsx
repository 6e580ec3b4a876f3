import { Aim, EventArrow } from "../../../table/cards/input/Aim";
import { Arrow } from "../../../table/input/Arrow";
import { pieceAnchor as at } from "../../../table/input/anchors";
import { Card } from "../cards/Card";
import { useControls } from "../controls";

const POINTING_EVENTS = ["attack", "shoot", "use", "play_at"];

/** Who is pointing at whom: an attack under way, an event being shown, or the player's own aim. */
export function Arrows() {
  const { view, aiming, question } = useControls();
  const { attack } = view;
  const defender = question === "defend" ? aiming.pointedAt : undefined;
  return (
    <>
      {attack && <Arrow from={at(attack.attacker)} to={at(attack.target)} />}
      <EventArrow events={POINTING_EVENTS} />
      {attack && defender !== undefined ? (
        <Arrow tone="defend" from={at(defender)} to={at(attack.attacker)} />
      ) : (
        <Aim aiming={aiming} source={view.source} Card={Card} />
      )}
    </>
  );
}
