import { useTranslation } from "react-i18next";
import { CloseUp } from "../../../table/cards/CloseUp";
import { useCardOnSheet } from "../../../table/cards/input/questions";
import { useTable } from "../../../table/context";
import { useControls } from "../controls";
import { statusOf } from "../field/Token";
import { findPiece } from "../view";
import { Card } from "./Card";

/** The card that is being looked at, large, with what its keywords mean. */
export function Inspector() {
  const { t } = useTranslation("heroes");
  const { faceOf } = useTable();
  const { view, subject, question } = useControls();
  const piece = findPiece(view, subject);
  const held = view.sides.flatMap((side) => side.hand ?? []).find(({ card }) => card === subject);
  const offered = useCardOnSheet(subject);
  const name = piece?.card ?? held?.card ?? offered;
  const face = name && faceOf(name, piece?.token);
  if (!face) return null;

  const host = findPiece(view, piece?.host);
  const status = piece && statusOf(piece);
  const [strike = 0, life = 0] = piece?.printed ?? [];
  return (
    <CloseUp
      card={
        <Card face={piece?.token ? { ...face, stats: { strike, life } } : face} cost={held?.cost} />
      }
      face={face}
      altered={piece?.altered}
      refusal={question === "main" ? held?.refusal : null}
      stats={Object.keys(face.stats)}
      keywords={Object.keys(piece?.keywords ?? {})}
    >
      {host && <p>{t("altered.attached", { card: host.card })}</p>}
      {status && <p>{t(`status.${status}`)}</p>}
      {piece && piece.wounds > 0 && (
        <p>{t("status.wounded", { count: piece.wounds, life: piece.life })}</p>
      )}
      {piece && piece.poison > 0 && <p>{t("status.poisoned", { count: piece.poison })}</p>}
    </CloseUp>
  );
}
