import { useTable } from "../../table/context";
import { Arrow, ArrowToPointer } from "../../table/input/Arrow";
import { pieceAnchor } from "../../table/input/anchors";
import { useControls } from "./controls";

const AIMED_EVENTS = ["attack", "play", "steal", "steal_unseen"];

/** From what is selected to where it is aimed, and from an attacker to their target. */
export function Arrows() {
  const { key = "", values = {} } = useTable().shownEvent?.event ?? {};
  const { view, question, aiming } = useControls();
  const { selection, pointedAt, dragFrom } = aiming;
  const between = (source: unknown, target: unknown) => (
    <Arrow slim from={pieceAnchor(source)} to={pieceAnchor(target)} />
  );

  if (AIMED_EVENTS.includes(key)) return between(values.source ?? values.seat, values.target);
  if (question === "defend" && view.threat) return between(view.threat.source, view.threat.target);
  if (selection && pointedAt !== undefined) {
    return <Arrow slim tone="aim" from={selection.anchor} to={pieceAnchor(pointedAt)} />;
  }
  return (
    selection && dragFrom && <ArrowToPointer tone="aim" from={selection.anchor} start={dragFrom} />
  );
}
