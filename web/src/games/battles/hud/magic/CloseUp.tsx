import { useTable } from "../../../../table/context";
import { useControls } from "../../controls/context";
import { Card } from "./Card";
import css from "./CloseUp.module.css";

/** The card that is being cast or looked at, large. */
export function CloseUp() {
  const { shownEvent } = useTable();
  const { view, subject } = useControls();
  const cast = view.spells.find(({ card }) => card.key === shownEvent?.event.values.card_key)?.card;
  const shown = [
    ...view.spells.map(({ card }) => card),
    ...view.sides.flatMap(({ supply }) => supply ?? []),
  ];
  const card = cast ?? shown.find(({ key }) => key === subject?.key);
  if (!card) return null;
  return (
    <div key={card.key} className={css.closeUp} data-cast={card === cast} aria-hidden="true">
      <Card card={card} />
    </div>
  );
}
