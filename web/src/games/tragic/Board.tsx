import { useTranslation } from "react-i18next";
import { FaceDownHand, Hand } from "../../table/cards/Hand";
import { Spotlight } from "../../table/cards/Spotlight";
import { useTable } from "../../table/context";
import { Flourishes } from "../../table/Flourishes";
import { LogPanel } from "../../table/Log";
import { Menu } from "../../table/Menu";
import { AnswerPile } from "./AnswerPile";
import { Arrows } from "./Arrows";
import css from "./Board.module.css";
import { Card, CardBack } from "./Card";
import { ControlsContext, useBoardControls } from "./controls";
import { Field } from "./Field";
import { Inspector } from "./Inspector";
import { Outlook } from "./Outlook";
import { Phases } from "./Phases";
import { Plate } from "./Plate";
import { Prompt } from "./Prompt";
import { Question } from "./Question";
import { flourishOf } from "./staging";
import { useOwnHand } from "./useOwnHand";
import type { Side } from "./view";
import { Yard } from "./Yard";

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
