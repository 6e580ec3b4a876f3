import { useTranslation } from "react-i18next";
import type { Message } from "../../../api/client";
import { CloseUp } from "../../../table/cards/CloseUp";
import { useTable } from "../../../table/context";
import { useCellWords } from "../field/CellMarks";
import type { Piece } from "../view";
import { Card } from "./Card";

interface Props {
  card: string | null | undefined;
  /** The card as it stands on the field. */
  piece?: Piece;
  refusal?: Message | null;
}

/** The card that is being looked at, large, with how it stands and what its keywords mean. */
export function Inspector({ card, piece, refusal }: Props) {
  const { t } = useTranslation("berserk");
  const { faceOf } = useTable();
  const wordsOf = useCellWords();
  const face = card ? faceOf(card) : undefined;
  if (!face) return null;
  return (
    <CloseUp
      card={<Card face={face} />}
      face={face}
      altered={piece?.altered}
      refusal={refusal}
      stats={["strike", "life", "moves"]}
      keywords={Object.keys(piece?.keywords ?? {})}
    >
      {!piece && <p>{t(face.elite ? "status.elite" : "status.ordinary")}</p>}
      {piece?.hidden && <p>{t("status.hidden")}</p>}
      {piece?.closed && <p>{t("status.closed")}</p>}
      {piece?.prepared && <p>{t("status.prepared")}</p>}
      {piece && piece.wounds > 0 && (
        <p>{t("status.wounded", { count: piece.wounds, life: piece.life })}</p>
      )}
      {piece && piece.poison > 0 && <p>{t("status.poisoned", { count: piece.poison })}</p>}
      {piece && wordsOf(piece.cell).length > 0 && <p>{wordsOf(piece.cell).join(" ")}</p>}
    </CloseUp>
  );
}
