import { useTranslation } from "react-i18next";
import { useTable } from "../../../table/context";
import { Picture } from "../cards/Card";
import { tintOf } from "../cards/symbols";
import { useControls } from "../controls/useBoardControls";
import type { Unit } from "../view";
import css from "./Upgrades.module.css";

/** The tops of the upgrades that are tucked under a unit. */
export function Upgrades({ host }: { host: Unit }) {
  const { t } = useTranslation("tragic");
  const { faceOf } = useTable();
  const { forPiece } = useControls();
  return (
    <div className={css.upgrades}>
      {host.upgrades.map((upgrade) => {
        const face = faceOf(upgrade.card);
        return (
          <button
            key={upgrade.id}
            type="button"
            style={face && tintOf(face)}
            data-tapped={upgrade.tapped}
            aria-label={t("piece.upgrade", { card: upgrade.card, host: host.card })}
            {...forPiece(upgrade.id, upgrade)}
          >
            {face && <Picture face={face} />}
          </button>
        );
      })}
    </div>
  );
}
