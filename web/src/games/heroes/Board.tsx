import { useTranslation } from "react-i18next";
import { EventEffects } from "../../table/animation/EventEffects";
import { Spotlight } from "../../table/cards/Spotlight";
import { FaceDownHand, Hand } from "../../table/cards/zones/Hand";
import { PieceRow } from "../../table/cards/zones/PieceRow";
import { useTable } from "../../table/context";
import { Forecast } from "../../table/input/Forecast";
import { useKeys } from "../../table/input/useKeys";
import { LogPanel } from "../../table/panels/Log";
import { Menu } from "../../table/panels/Menu";
import { effectOf } from "./animation";
import css from "./Board.module.css";
import { Card, CardBack } from "./cards/Card";
import { Inspector } from "./cards/Inspector";
import { ControlsContext, useBoardControls, useControls } from "./controls";
import { Arrows } from "./field/Arrows";
import { HeroPanel } from "./field/HeroPanel";
import { Token } from "./field/Token";
import { Prompt } from "./Prompt";
import { Question } from "./Question";
import { attachedTo, findPiece, type Side } from "./view";

const TOKEN_ASPECT = 0.84;

function Creatures({ seat, side }: { seat: number; side: Side }) {
  const { t } = useTranslation("heroes");
  const { view } = useControls();
  const label = t("zone.creatures", { player: useTable().nameOf(seat) });
  return (
    <PieceRow seat={seat} label={label} pieces={side.creatures} aspect={TOKEN_ASPECT}>
      {(piece) => (
        <div className={css.host}>
          <Token piece={piece} />
          <div className={css.attached}>
            {attachedTo(view, piece.id).map((gear) => (
              <Token key={gear.id} piece={gear} />
            ))}
          </div>
        </div>
      )}
    </PieceRow>
  );
}

export default function Board() {
  const { t } = useTranslation("heroes");
  const { viewer, send, state } = useTable();
  const controls = useBoardControls();
  const { view, aiming, outcomes, offered, question } = controls;
  const near = viewer ?? 0;
  const far = 1 - near;
  const [own, foe] = [view.sides[near], view.sides[far]] as [Side, Side];
  const nameOf = (id: unknown) => findPiece(view, id)?.card ?? "";
  useKeys({ Escape: aiming.release, KeyE: () => offered(["end"]) && send(["end"]) });

  return (
    <ControlsContext value={controls}>
      <main className={css.board} data-step={state.step} data-question={question ?? ""}>
        <div className={css.cloth} />
        <div className={css.farHand}>
          <FaceDownHand count={foe.hand_size} Back={CardBack} />
        </div>
        <div className={css.farHero}>
          <HeroPanel seat={far} side={foe} />
        </div>
        <div className={css.farRank}>
          <Creatures seat={far} side={foe} />
        </div>
        <div className={css.nearRank}>
          <Creatures seat={near} side={own} />
        </div>
        <div className={css.nearHero}>
          <HeroPanel seat={near} side={own} />
        </div>
        <div className={css.nearHand}>
          {!own.hand && <FaceDownHand count={own.hand_size} Back={CardBack} />}
          {/* The opening hand is laid out on the table, to be looked over. */}
          {own.hand && question !== "mulligan" && (
            <Hand
              cards={own.hand}
              Card={Card}
              asked={question === "main"}
              propsOf={controls.forHandCard}
            />
          )}
        </div>
        <div className={css.prompt}>
          <Prompt />
        </div>
        <div className={css.forecast}>
          <Forecast
            outcomes={outcomes}
            nameOf={nameOf}
            condition={([verb, id]) => t(`forecast.${verb}`, { card: nameOf(id) })}
          />
        </div>
        <div className={css.stage}>
          <Question key={state.step} />
          <Spotlight Card={Card} />
        </div>
        <div className={css.menu}>
          <Menu />
        </div>
        <LogPanel className={css.log} />
        <div className={css.inspector}>
          <Inspector />
        </div>
        <Arrows />
        <EventEffects effectOf={effectOf} />
      </main>
    </ControlsContext>
  );
}
