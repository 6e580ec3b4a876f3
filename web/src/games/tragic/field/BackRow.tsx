import deck from "icon:card-draw";
import morgue from "icon:coffin";
import { useTranslation } from "react-i18next";
import { useMarks } from "../../../table/cards/Altered";
import { tally } from "../../../table/cards/faces";
import { Extras } from "../../../table/cards/zones/Extras";
import { PileCounter } from "../../../table/cards/zones/Pile";
import { useTable } from "../../../table/context";
import { Icon } from "../../../ui/Icon";
import { PictureButton } from "../../../ui/PictureButton";
import { Card, Picture } from "../cards/Card";
import { tintOf } from "../cards/symbols";
import { useControls } from "../controls/useBoardControls";
import type { Piece, Side } from "../view";
import css from "./BackRow.module.css";
import { type Stack, stacked } from "./stacks";

/** What lies behind a Commander's units: sources, technology, leadership, deck and morgue. */
export function BackRow({ seat, side }: { seat: number; side: Side }) {
  const { t } = useTranslation("tragic");
  const { nameOf, listOf, faceOf, isYou } = useTable();
  const { aiming, offered } = useControls();
  const player = nameOf(seat);
  const whose = { player, context: isYou(seat) ? "you" : undefined };
  const wanted = ({ id }: Piece) => aiming.targets.has(id) || offered(["use", id]);
  // Sources with no text differ only in their pictures.
  const plain = ({ card, altered }: Piece) => !altered && !faceOf(card)?.text;
  const sortOf = ({ card, altered }: Piece) => JSON.stringify([card, altered]);
  const sources = stacked(side.sources, (piece) => (plain(piece) ? "" : sortOf(piece)), wanted);
  const stacks = [...sources, ...stacked(side.supports, sortOf, wanted)];

  return (
    <section className={css.backRow} aria-label={t("zone.yard", { player })}>
      <div className={css.stacks} data-many={stacks.length > 9}>
        {stacks.map((stack) => (
          <StackToken key={stack.top.id} {...stack} />
        ))}
        {stacks.length === 0 && <p>{t("zone.no_sources")}</p>}
      </div>
      <div className={css.counters}>
        <PileCounter
          name="deck_size"
          outline={deck}
          count={side.deck_size}
          title={t("pile.deck", whose)}
          counts={listOf(seat, side.deck_list)}
          Card={Card}
        />
        <PileCounter
          name="morgue_size"
          outline={morgue}
          count={side.morgue.length}
          title={t("pile.morgue", whose)}
          counts={tally(side.morgue)}
          Card={Card}
        />
        <Extras seat={seat} side={side} altered={side.altered} Card={Card} />
      </div>
    </section>
  );
}

function StackToken({ top, size }: Stack) {
  const { t } = useTranslation("tragic");
  const face = useTable().faceOf(top.card);
  const { forPiece } = useControls();
  const marks = useMarks(top.altered, face);
  const label = [
    t("piece.stack", { card: top.card, count: size }),
    top.tapped && t("piece.tapped"),
    ...marks.flatMap(({ words }) => words),
  ];
  return (
    <PictureButton
      className={css.stack}
      style={face && tintOf(face)}
      data-tapped={top.tapped}
      data-several={size > 1}
      says={label.filter(Boolean).join(", ")}
      {...forPiece(top.id, top)}
    >
      {face && <Picture face={face} />}
      {marks[0] && (
        <i className={css.mark}>
          <Icon outline={marks[0].outline} />
          {marks[0].value}
        </i>
      )}
      {size > 1 && <b>×{size}</b>}
    </PictureButton>
  );
}
