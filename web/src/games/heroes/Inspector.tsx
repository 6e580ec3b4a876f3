import { useTranslation } from "react-i18next";
import { useTable } from "../../table/context";
import { Card } from "./Card";
import { useControls } from "./controls";
import css from "./Inspector.module.css";
import { statusOf } from "./Token";
import { findPiece } from "./view";

/** The card that is being looked at, large, with what its keywords mean. */
export function Inspector() {
  const { t } = useTranslation("heroes");
  const { faceOf, say } = useTable();
  const { view, subject: hovered, aiming, question } = useControls();
  const lifted =
    aiming.grip?.anchor.startsWith("hand") && !aiming.dragFrom && aiming.targets.size === 0;
  const subject = hovered ?? (lifted ? aiming.grip?.prefix[1] : undefined);
  const piece = findPiece(view, subject);
  const held = view.sides.flatMap((side) => side.hand ?? []).find(({ card }) => card === subject);
  const face = piece ? faceOf(piece.card, piece.token) : held && faceOf(held.card);
  if (!face) return null;

  const status = piece && statusOf(piece);
  const refusal = question === "main" ? held?.refusal : null;
  const keywords = new Set([...Object.keys(piece?.keywords ?? {}), ...face.keywords]);
  const [strike = 0, life = 0] = piece?.printed ?? [];
  return (
    <div className={css.inspector} aria-hidden="true">
      <div className={css.card}>
        <Card face={piece?.token ? { ...face, stats: { strike, life } } : face} cost={held?.cost} />
      </div>
      <div className={css.notes}>
        {refusal && <p data-alarm>{say(refusal)}</p>}
        {status && <p>{t(`status.${status}`)}</p>}
        {piece && piece.wounds > 0 && (
          <p>{t("status.wounded", { count: piece.wounds, life: piece.life })}</p>
        )}
        {piece && piece.poison > 0 && <p>{t("status.poisoned", { count: piece.poison })}</p>}
        {[...keywords].map((keyword) => (
          <p key={keyword}>
            <b>{t(`keyword.${keyword}`)}</b> {t(`meaning.${keyword}`)}
          </p>
        ))}
      </div>
    </div>
  );
}
