import { useTable } from "../../table/context";
import { Arrow, ArrowToPointer } from "../../table/input/Arrow";
import { pieceAnchor } from "../../table/input/anchors";
import { useControls } from "./controls";

const AIMED_EVENTS = ["attack", "play", "steal", "steal_unseen"];

/** From what is held to where it is aimed, and from an attacker to their target. */
export function Arrows() {
  const { key = "", values = {} } = useTable().beat?.event ?? {};
  const { view, question, aiming } = useControls();
  const { grip, pointedAt, dragFrom } = aiming;
  const between = (source: unknown, target: unknown) => (
    <Arrow slim from={pieceAnchor(source)} to={pieceAnchor(target)} />
  );

  if (AIMED_EVENTS.includes(key)) return between(values.source ?? values.seat, values.target);
  if (question === "defend" && view.threat) return between(view.threat.source, view.threat.target);
  if (grip && pointedAt !== undefined) {
    return <Arrow slim tone="aim" from={grip.anchor} to={pieceAnchor(pointedAt)} />;
  }
  return grip && dragFrom && <ArrowToPointer tone="aim" from={grip.anchor} start={dragFrom} />;
}
