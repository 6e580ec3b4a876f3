import { Arrow, ArrowToPointer, Carried } from "../../table/Arrow";
import type { Anchor } from "../../table/anchors";
import { useTable } from "../../table/context";
import { Card } from "./Card";
import { useControls } from "./controls";

const POINTING_EVENTS = ["attack", "shoot", "use", "play_at"];

const at = (id: string | number): Anchor => `piece:${Number(id)}`;

/** Who is pointing at whom: an attack under way, an event being shown, or the player's own aim. */
export function Arrows() {
  const { beat, faceOf } = useTable();
  const { view, aiming } = useControls();
  const { grip, pointedAt, dragFrom } = aiming;
  const { key = "", values = {} } = beat?.event ?? {};

  function aim() {
    if (pointedAt !== undefined) {
      if (grip) return <Arrow from={grip.anchor} to={at(pointedAt)} />;
      if (view.source !== null) return <Arrow from={at(view.source)} to={at(pointedAt)} />;
      const defending = view.attack && view.asking?.kind === "defend";
      return (
        defending && (
          <Arrow tone="defend" from={at(pointedAt)} to={at(view.attack?.attacker ?? 0)} />
        )
      );
    }
    if (!grip || !dragFrom) return null;
    if (aiming.targets.size > 0) return <ArrowToPointer from={grip.anchor} start={dragFrom} />;
    const face = faceOf(String(grip.prefix[1]));
    return (
      face && (
        <Carried start={dragFrom}>
          <Card face={face} />
        </Carried>
      )
    );
  }

  return (
    <>
      {view.attack && <Arrow from={at(view.attack.attacker)} to={at(view.attack.target)} />}
      {POINTING_EVENTS.includes(key) && values.other !== undefined && (
        <Arrow from={at(values.piece ?? values.seat ?? 0)} to={at(values.other)} />
      )}
      {aim()}
    </>
  );
}
