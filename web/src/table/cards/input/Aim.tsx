import { useTable } from "../../context";
import { Arrow, ArrowToPointer, Carried, type Tone } from "../../input/Arrow";
import { pieceAnchor } from "../../input/anchors";
import type { Aiming } from "../../input/useAiming";
import type { CardComponent } from "../faces";

interface Props {
  aiming: Aiming;
  /** The piece whose ability is asking. */
  source: number | null;
  Card: CardComponent;
  tone?: Tone;
}

/** The player's own aim: an arrow from what is selected, or a card on its way to the table. */
export function Aim({ aiming, source, Card, tone }: Props) {
  const { faceOf } = useTable();
  const { selection, pointedAt, dragFrom } = aiming;
  if (pointedAt !== undefined) {
    const from = selection?.anchor ?? (source === null ? undefined : pieceAnchor(source));
    return from && <Arrow tone={tone} from={from} to={pieceAnchor(pointedAt)} />;
  }
  if (!selection || !dragFrom) return null;
  if (aiming.targets.size > 0) {
    return <ArrowToPointer tone={tone} from={selection.anchor} start={dragFrom} />;
  }
  const face = faceOf(String(selection.prefix[1]));
  return (
    face && (
      <Carried start={dragFrom}>
        <Card face={face} />
      </Carried>
    )
  );
}

/** An arrow for the event being shown, if it is one of `events` and has a target. */
export function EventArrow({ events }: { events: string[] }) {
  const { key = "", values = {} } = useTable().shownEvent?.event ?? {};
  if (!events.includes(key) || values.other === undefined) return null;
  return <Arrow from={pieceAnchor(values.piece ?? values.seat)} to={pieceAnchor(values.other)} />;
}
