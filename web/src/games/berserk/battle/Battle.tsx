import shield from "icon:checked-shield";
import wing from "icon:feathered-wing";
import { useTranslation } from "react-i18next";
import { CommonSheet } from "../../../table/cards/input/CommonSheet";
import { useCardOnSheet } from "../../../table/cards/input/questions";
import { Spotlight } from "../../../table/cards/Spotlight";
import { PieceRow } from "../../../table/cards/zones/PieceRow";
import { useTable } from "../../../table/context";
import { useKeys } from "../../../table/input/useKeys";
import { Icon } from "../../../ui/Icon";
import { Card } from "../cards/Card";
import { Inspector } from "../cards/Inspector";
import { Field } from "../field/Field";
import { Token } from "../field/Token";
import { Layout } from "../Layout";
import { type AnyPiece, findPiece, useView } from "../view";
import css from "./Battle.module.css";
import { ControlsContext, useBattleControls, useControls } from "./controls";
import { Effects } from "./Effects";
import { Odds } from "./Odds";
import { PlayerPanel } from "./PlayerPanel";
import { Prompt } from "./Prompt";
import { Roll } from "./Roll";

export function Battle() {
  const { send, shownEvent } = useTable();
  const { view, near, question } = useView();
  const controls = useBattleControls();
  const { aiming, offered, odds, subject, inspect, forCell } = controls;
  const inspected = findPiece(view, subject);
  const onSheet = useCardOnSheet(subject);
  useKeys({ Escape: aiming.release, KeyE: () => offered(["end"]) && send(["end"]) });

  const occupants = view.pieces.flatMap((piece) => {
    const { id, cell } = piece;
    const raised = shownEvent?.event.values.piece === id;
    const riding = piece.card !== null && piece.host !== null;
    if (cell === null) return [];
    return [{ key: id, cell, raised, riding, token: <Fighter piece={piece} /> }];
  });
  const weakening = question === "weaken";
  return (
    <ControlsContext value={controls}>
      <Layout
        parts={{
          farPlate: <PlayerPanel seat={1 - near} />,
          farFlyers: <Flyers seat={1 - near} />,
          field: <Field occupants={occupants} propsOf={forCell} />,
          nearFlyers: <Flyers seat={near} />,
          nearPlate: <PlayerPanel seat={near} />,
          tray: (
            <div className={css.tray}>
              <Roll look={weakening ? "brief" : odds ? "hidden" : "whole"} />
              {odds && <Odds branches={odds} />}
            </div>
          ),
          prompt: <Prompt />,
          stage: (
            <>
              <CommonSheet Card={Card} inspect={inspect} />
              <Spotlight Card={Card} shows={["use"]} />
            </>
          ),
          inspector: <Inspector card={inspected?.card ?? onSheet} piece={inspected} />,
        }}
      >
        <Effects />
      </Layout>
    </ControlsContext>
  );
}

function Fighter({ piece }: { piece: AnyPiece }) {
  const { forPiece, odds } = useControls();
  const defends = odds?.some(({ answer }) => answer?.[0] === "defend" && answer[1] === piece.id);
  const { seat, card, cell } = piece;
  return (
    <Token {...{ seat, card, cell }} piece={card === null ? undefined : piece} {...forPiece(piece)}>
      {defends && <Icon className={css.defender} outline={shield} />}
    </Token>
  );
}

function Flyers({ seat }: { seat: number }) {
  const { t } = useTranslation("berserk");
  const { nameOf } = useTable();
  const { view } = useView();
  const flyers = view.pieces.filter((piece) => piece.seat === seat && piece.cell === null);
  return (
    <div className={css.sky}>
      <Icon outline={wing} />
      <PieceRow
        seat={seat}
        label={t("zone.flyers", { player: nameOf(seat) })}
        pieces={flyers}
        aspect={1.05}
        gap={0.04}
      >
        {(piece) => (
          <div className={css.perch}>
            <Fighter piece={piece} />
          </div>
        )}
      </PieceRow>
    </div>
  );
}
