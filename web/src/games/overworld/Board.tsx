import { EventEffects } from "../../table/animation/EventEffects";
import { useTable } from "../../table/context";
import { useKeys } from "../../table/input/useKeys";
import { LogPanel } from "../../table/panels/Log";
import { Menu } from "../../table/panels/Menu";
import { Arrows } from "./Arrows";
import { effectOf } from "./animation";
import css from "./Board.module.css";
import { ControlsContext, useBoardControls } from "./controls";
import { Lane } from "./fight/Lane";
import { ActionButtons } from "./hand/ActionButtons";
import { Hand } from "./hand/Hand";
import { WorldMap } from "./map/WorldMap";
import { Details } from "./panels/Details";
import { MovePreview } from "./panels/MovePreview";
import { Prompt } from "./panels/Prompt";
import { Spotlight } from "./panels/Spotlight";
import { Status } from "./panels/Status";
import { PlayerPanel } from "./players/PlayerPanel";
import { Chest } from "./sheets/Chest";
import { Crafting } from "./sheets/Crafting";
import { Exploring, Question } from "./sheets/Question";

export default function Board() {
  const { state } = useTable();
  const controls = useBoardControls();
  const { view, near, question, panel, act, open, offered } = controls;
  useKeys({
    Escape: controls.release,
    KeyF: controls.autoFight.toggle,
    KeyE: () => act(["end"]),
    KeyC: () => question === "turn" && open("craft"),
    KeyX: () => offered(["explore"]) && open("explore"),
  });

  return (
    <ControlsContext value={controls}>
      <main className={css.board} data-step={state.step} data-question={question ?? ""}>
        <div className={css.column}>
          <div className={css.others}>
            {view.order.map((seat) => seat !== near && <PlayerPanel key={seat} seat={seat} />)}
          </div>
          <LogPanel className={css.log} />
        </div>
        <div className={css.column}>
          <div className={css.status}>
            <Status />
          </div>
          <div className={css.stage}>
            {view.fight ? <Lane fight={view.fight} /> : <WorldMap />}
            <Question />
            <MovePreview />
            <Spotlight />
          </div>
          <div className={css.prompt}>
            <Prompt />
          </div>
        </div>
        <div className={css.column}>
          <div className={css.menu}>
            <Menu />
          </div>
          <div className={css.own}>
            <PlayerPanel seat={near} own />
          </div>
          <div className={css.actions}>
            <ActionButtons />
          </div>
          <div className={css.hand}>
            <Hand />
          </div>
          <div className={css.details}>
            <Details />
          </div>
        </div>
        {panel === "craft" && <Crafting />}
        {panel === "explore" && <Exploring />}
        <Chest />
        <Arrows />
        <EventEffects effectOf={effectOf} />
      </main>
    </ControlsContext>
  );
}
