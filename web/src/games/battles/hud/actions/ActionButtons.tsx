import { useTranslation } from "react-i18next";
import { useControls } from "../../controls/context";
import { concerns, EMPTY, selectAll } from "../../controls/selection";
import { canAct, ownDeeds, type Piece, squadOf } from "../../view";
import { Chip } from "./Chip";

/** All that the selected piece can do besides walk, and a machine's riders with it. */
export function ActionButtons({ piece }: { piece: Piece }) {
  const { t } = useTranslation("battles");
  const { view, selection, setSelection, choose, draft, armed, beneath, setBeneath, orders } =
    useControls();
  const riders = view.pieces.filter(({ host, status }) => host === piece.id && status === "aboard");
  const deeds = [piece, ...riders].flatMap(ownDeeds);
  const squad = squadOf(view, piece.id);
  const drafted = draft.edits.some(({ actions }) =>
    actions.some((action) => concerns(action, piece.id)),
  );
  const overhangs = view.battlefield.solids.some(({ bottom }) => bottom > 0);
  return (
    <>
      {squad.filter(canAct).length > 1 && (
        <Chip label={t("deed.squad")} onClick={() => setSelection(selectAll(squad, view))} />
      )}
      {deeds.length > 1 &&
        deeds.map(({ action, refusal }) => (
          <Chip
            key={`${action}`}
            label={t(`deed.${action[0]}`, {
              name: view.pieces[Number(action[1])]?.name,
              other: view.pieces[Number(action[2])]?.name,
            })}
            aria-pressed={`${selection.deed}` === `${action}`}
            data-spent={refusal !== null}
            onClick={() => (refusal ? setSelection({ ids: [piece.id], refusal }) : choose(action))}
          />
        ))}
      {drafted && (
        <Chip
          label={t("deed.put_back")}
          onClick={() => draft.withdraw((action) => concerns(action, piece.id))}
        />
      )}
      {orders.takeBack && <Chip label={t("orders.take_back")} onClick={orders.takeBack} />}
      {overhangs && armed && (
        <Chip
          label={t("deed.beneath")}
          aria-pressed={beneath}
          onClick={() => setBeneath(!beneath)}
        />
      )}
      <Chip label={t("deed.let_go")} onClick={() => setSelection(EMPTY)} />
    </>
  );
}
