import { useTranslation } from "react-i18next";
import { localize } from "../../../i18n/glossary";
import { CloseUp } from "../../../table/cards/CloseUp";
import { useCardOnSheet } from "../../../table/cards/input/questions";
import { useTable } from "../../../table/context";
import { useControls } from "../controls/useBoardControls";
import { statusOf } from "../field/UnitToken";
import { findPiece, findUnit, STATS, type Unit } from "../view";
import { Card } from "./Card";

/** The card that is being looked at. */
export function Inspector() {
  const { t } = useTranslation("tragic");
  const { faceOf } = useTable();
  const { view, subject, near, question } = useControls();
  const piece = findPiece(view, subject);
  const unit = findUnit(view, subject);
  const held = view.sides[near]?.hand?.find(({ card }) => card === subject);
  const offered = useCardOnSheet(subject);
  const name = (piece ?? held ?? view.pile.find(({ card }) => card === subject))?.card ?? offered;
  const face = name && faceOf(name, unit?.token);
  if (!face) return null;

  // Summoned units of one name may differ.
  const stats = Object.fromEntries(STATS.map((stat, place) => [stat, unit?.printed[place] ?? 0]));
  return (
    <CloseUp
      card={<Card face={unit?.token ? { ...face, stats } : face} cost={held?.cost} />}
      face={face}
      altered={piece?.altered}
      refusal={question ? (held?.refusal ?? piece?.deeds[0]?.refusal) : null}
      stats={Object.keys(face.stats)}
      keywords={unit?.keywords ?? []}
    >
      {unit ? <UnitNotes unit={unit} /> : piece?.tapped && <p>{t("status.tapped_card")}</p>}
    </CloseUp>
  );
}

function UnitNotes({ unit }: { unit: Unit }) {
  const { t } = useTranslation("tragic");
  const { faceOf } = useTable();
  const lasting = useControls().view.lasting_wounds;
  const status = statusOf(unit);
  const [st, ag, en] = unit.stats;
  return (
    <>
      {unit.stats.join() !== unit.printed.join() && <p>{t("status.now", { st, ag, en })}</p>}
      {unit.damage > 0 && (
        <p>{t(lasting ? "status.wounded" : "status.damaged", { count: unit.damage })}</p>
      )}
      {status && <p>{t(`status.${status}`)}</p>}
      {unit.upgrades.map(({ id, card }) => (
        <p key={id}>
          <b>{t("status.upgrade", { card })}</b> {localize(faceOf(card)?.text)}
        </p>
      ))}
    </>
  );
}
