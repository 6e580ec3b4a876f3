import { useTranslation } from "react-i18next";
import { useControls } from "../../controls/context";
import { isArmed, selectAll } from "../../controls/selection";
import { awaitsDie, canAct, ownDeeds, type Piece, unitName, unitsOf } from "../../view";
import { Chip } from "./Chip";

/** The squads, guns and machines that have a part in this phase. Each is picked up whole. */
export function Units() {
  const { t } = useTranslation("battles");
  const { view, question, selection, setSelection, orders } = useControls();
  const pieces = view.pieces.filter((piece) => {
    const takesPart = piece.status !== "aboard" && ownDeeds(piece).length > 0;
    const idle = (question === "deploy" || view.phase === "magic") && piece.at && !canAct(piece);
    return (takesPart && !idle) || awaitsDie(piece);
  });

  function note(unit: Piece[], first: Piece): string {
    const waiting = unit.filter(({ at }) => !at).length;
    if (question === "deploy")
      return waiting ? t("unit.to_place", { count: waiting }) : t("unit.placed");
    if (awaitsDie(first)) return t("unit.no_die");
    if (question === "shooting" && view.terms) return t("unit.points", { count: first.points });
    if (first.kind === "warrior") return t("unit.can_move", { count: unit.filter(canAct).length });
    return t(`look.${question === "shooting" ? first.weapon?.type : first.look}`);
  }

  return unitsOf(pieces).map((unit) => {
    const [first] = unit;
    const held = selectAll(unit, view);
    return (
      first && (
        <Chip
          key={first.id}
          piece={first}
          label={unitName(first)}
          note={note(unit, first)}
          aria-pressed={unit.some(({ id }) => selection.ids.includes(id))}
          data-spent={!isArmed(held) && !held.waiting}
          onClick={() => (awaitsDie(first) ? orders.choose(first) : setSelection(held))}
        />
      )
    );
  });
}
