import { useTranslation } from "react-i18next";
import { Flourishes } from "../../table/animation/EventEffects";
import { Spotlight } from "../../table/cards/Spotlight";
import { FaceDownHand, Hand } from "../../table/cards/zones/Hand";
import { useTable } from "../../table/context";
import { LogPanel } from "../../table/panels/Log";
import { Menu } from "../../table/panels/Menu";
import { flourishOf } from "./animation";
import css from "./Board.module.css";
import { Card, CardBack } from "./cards/Card";
import { Inspector } from "./cards/Inspector";
import { ControlsContext, useBoardControls } from "./controls/useBoardControls";
import { useOwnHand } from "./controls/useOwnHand";
import { Arrows } from "./field/Arrows";
import { Yard } from "./field/BackRow";
import { Plate } from "./field/CommanderPanel";
import { Field } from "./field/Field";
import { AnswerPile } from "./panels/AnswerPile";
import { Outlook } from "./panels/MovePreview";
import { Phases } from "./panels/Phases";
import { Prompt } from "./panels/Prompt";
import { Question } from "./panels/Question";
import type { Side } from "./view";

const PLAYING = ["main", "answer", "save"];

export default function Board() {
  const { t } = useTranslation("tragic");
  const { state } = useTable();
  const controls = useBoardControls();
  const { view, question = "", near, far, foes } = controls;
  const [own, foe] = [view.sides[near], view.sides[far]] as [Side, Side];
  const hand = useOwnHand(near, own);
  const duel = foes.length === 1;

  return (
    <ControlsContext value={controls}>
      <main className={css.board} data-step={state.step} data-question={question} data-duel={duel}>
        <section className={css.foes} aria-label={t("zone.opponents")}>
          {foes.map((seat) => (
            <Plate key={seat} seat={seat} size={duel ? "wide" : "small"} />
          ))}
          {duel && (
            <div className={css.farHand}>
              <FaceDownHand count={foe.hand_size} Back={CardBack} />
            </div>
          )}
        </section>
        <div className={css.farYard}>
          <Yard key={far} seat={far} side={foe} />
        </div>
        <div className={css.farField}>
          <Field seat={far} side={foe} />
        </div>
        <div className={css.nearField}>
          <Field seat={near} side={own} />
        </div>
        <div className={css.nearYard}>
          <Yard key={near} seat={near} side={own} />
        </div>
        <div className={css.own}>
          <Plate key={near} seat={near} size="large" />
        </div>
        <div className={css.hand}>
          {!hand && <FaceDownHand count={own.hand_size} Back={CardBack} />}
          {hand && question !== "mulligan" && (
            <Hand
              cards={hand}
              Card={Card}
              asked={PLAYING.includes(question)}
              wire={controls.forHeld}
            />
          )}
        </div>
        <div className={css.phases}>
          <Phases />
        </div>
        <div className={css.prompt}>
          <Prompt />
        </div>
        <div className={css.outlook}>
          <Outlook />
        </div>
        <div className={css.spotlight}>
          <Spotlight Card={Card} />
        </div>
        <div className={css.stage}>
          <Question key={state.step} />
        </div>
        <div className={css.menu}>
          <Menu />
        </div>
        <LogPanel className={css.log} />
        <div className={css.pile}>
          <AnswerPile />
        </div>
        <div className={css.inspector}>
          <Inspector />
        </div>
        <Arrows />
        <Flourishes flourishOf={flourishOf} />
      </main>
    </ControlsContext>
  );
}
