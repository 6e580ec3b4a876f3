import { Aim, EventArrow } from "../../../table/cards/input/Aim";
import { Arrow } from "../../../table/input/Arrow";
import { pieceAnchor } from "../../../table/input/anchors";
import { Card } from "../cards/Card";
import { useControls } from "../controls/useBoardControls";
import { isCommander } from "../view";

const POINTING_EVENTS = ["use"];

/** Attacks and blocks, what the pile is aimed at, and the player's own aim. */
export function Arrows() {
  const { view, aiming, fights, question, previewsCombat } = useControls();
  // A blocked attacker goes no further than its blockers.
  const drawn = fights.filter(
    ({ unit, blocked }) => !blocked && !fights.some(({ against }) => against === unit),
  );
  const tone = question === "block" ? "defend" : "aim";
  // A unit that points at a foe is already among the fights.
  const counted = previewsCombat && aiming.considered !== undefined;
  return (
    <>
      {drawn.map(({ unit, against }) => (
        <Arrow
          key={unit}
          from={pieceAnchor(unit)}
          to={pieceAnchor(against)}
          tone={isCommander(view, against) ? "attack" : "defend"}
          slim
        />
      ))}
      {[...view.pile.entries()].map(
        ([place, { target }]) =>
          target !== null && (
            <Arrow key={place} from={`pile:${place}`} to={pieceAnchor(target)} tone="aim" slim />
          ),
      )}
      <EventArrow events={POINTING_EVENTS} />
      {!counted && <Aim aiming={aiming} source={view.source} Card={Card} tone={tone} />}
    </>
  );
}
