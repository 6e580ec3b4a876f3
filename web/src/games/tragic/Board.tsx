import { useTranslation } from "react-i18next";
import { EventEffects } from "../../table/animation/EventEffects";
import { Spotlight } from "../../table/cards/Spotlight";
import { FaceDownHand, Hand } from "../../table/cards/zones/Hand";
import { useTable } from "../../table/context";
import { LogPanel } from "../../table/panels/Log";
import { Menu } from "../../table/panels/Menu";
import { effectOf } from "./animation";
import css from "./Board.module.css";
import { Card, CardBack } from "./cards/Card";
import { Inspector } from "./cards/Inspector";
import { ControlsContext, useBoardControls } from "./controls/useBoardControls";
import { useOwnHand } from "./controls/useOwnHand";
import { Arrows } from "./field/Arrows";
import { BackRow } from "./field/BackRow";
import { CommanderPanel } from "./field/CommanderPanel";
import { Field } from "./field/Field";
import { AnswerPile } from "./panels/AnswerPile";
import { MovePreview } from "./panels/MovePreview";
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
            <CommanderPanel key={seat} seat={seat} size={duel ? "wide" : "small"} />
          ))}
          {duel && (
            <div className={css.farHand}>
              <FaceDownHand count={foe.hand_size} Back={CardBack} />
            </div>
          )}
        </section>
        <div className={css.farBackRow}>
          <BackRow key={far} seat={far} side={foe} />
        </div>
        <div className={css.farField}>
          <Field seat={far} side={foe} />
        </div>
        <div className={css.nearField}>
          <Field seat={near} side={own} />
        </div>
        <div className={css.nearBackRow}>
          <BackRow key={near} seat={near} side={own} />
        </div>
        <div className={css.own}>
          <CommanderPanel key={near} seat={near} size="large" />
        </div>
        <div className={css.hand}>
          {!hand && <FaceDownHand count={own.hand_size} Back={CardBack} />}
          {hand && question !== "mulligan" && (
            <Hand
              cards={hand}
              Card={Card}
              asked={PLAYING.includes(question)}
              propsOf={controls.forHandCard}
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
          <MovePreview />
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
        <EventEffects effectOf={effectOf} />
      </main>
    </ControlsContext>
  );
}
