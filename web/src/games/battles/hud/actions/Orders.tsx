import { useTranslation } from "react-i18next";
import { Pips } from "../../../../table/animation/Die";
import { useControls } from "../../controls/context";
import { awaitsDie } from "../../view";
import { Chip } from "./Chip";
import css from "./Orders.module.css";

/** The manoeuvre dice that are still to be given to troops. */
export function Orders() {
  const { t } = useTranslation("battles");
  const { view, orders } = useControls();
  if (!view.pieces.some(awaitsDie)) return null;
  return (
    <div className={css.orders} data-wanted={orders.waiting !== undefined}>
      {view.dice.map((pips, place) => (
        <button
          // biome-ignore lint/suspicious/noArrayIndexKey: dice have only their order
          key={place}
          type="button"
          aria-label={t("orders.die", { count: pips })}
          aria-pressed={orders.place === place}
          data-live
          onClick={() => orders.pickDie(place)}
        >
          <Pips count={pips} />
        </button>
      ))}
      {view.terms?.command && (
        <Chip
          label={t("orders.march")}
          note={t("orders.march.note")}
          aria-pressed={orders.forced}
          onClick={orders.toggleForced}
        />
      )}
    </div>
  );
}
