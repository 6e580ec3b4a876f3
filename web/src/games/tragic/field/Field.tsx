import { useTranslation } from "react-i18next";
import { PieceRow } from "../../../table/cards/zones/PieceRow";
import { useTable } from "../../../table/context";
import { commanderOf } from "../cards/symbols";
import { useControls } from "../controls/useBoardControls";
import type { Side } from "../view";
import css from "./Field.module.css";
import { UnitToken } from "./UnitToken";

const TOKEN_ASPECT = 0.825;

/** The ground that a Commander's units stand on, with their name stencilled across it. */
export function Field({ seat, side }: { seat: number; side: Side }) {
  const { t } = useTranslation("tragic");
  const { nameOf } = useTable();
  const { near } = useControls();
  const player = nameOf(seat);
  return (
    <div className={css.field} style={commanderOf(seat).style} data-near={seat === near}>
      <span className={css.stencil} aria-hidden="true">
        {player}
      </span>
      <PieceRow
        seat={seat}
        label={t("zone.units", { player })}
        pieces={side.units}
        aspect={TOKEN_ASPECT}
        gap={0.04}
        even
      >
        {(unit) => <UnitToken unit={unit} />}
      </PieceRow>
    </div>
  );
}
