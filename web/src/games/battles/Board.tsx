import { EventEffects } from "../../table/animation/EventEffects";
import { useTable } from "../../table/context";
import { useKeys } from "../../table/input/useKeys";
import { LogPanel } from "../../table/panels/Log";
import { Menu } from "../../table/panels/Menu";
import { effectOf } from "./animation/events";
import css from "./Board.module.css";
import { ControlsContext } from "./controls/context";
import { selectAll } from "./controls/selection";
import { useBoardControls } from "./controls/useBoardControls";
import { Field } from "./field/Field";
import { ArtifactDialog } from "./hud/actions/Artifacts";
import { Tray } from "./hud/actions/Tray";
import { Banner } from "./hud/Banner";
import { Dice } from "./hud/Dice";
import { Mission } from "./hud/Mission";
import { CloseUp } from "./hud/magic/CloseUp";
import { Spells } from "./hud/magic/Spells";
import { Supply } from "./hud/magic/Supply";
import { Phases } from "./hud/Phases";
import { Prompt } from "./hud/Prompt";
import { SidePanel } from "./hud/SidePanel";
import { squadOf } from "./view";

/** The board is drawn again whenever the mouse moves, and a long log need not be. */
const LOG = <LogPanel className={css.log} />;

export default function Board() {
  const { state } = useTable();
  const controls = useBoardControls();
  const { view, question, selection, moving, draft, busy } = controls;
  useKeys({
    Escape: controls.release,
    KeyE: controls.finish,
    KeyF: controls.fire,
    KeyM: controls.forMe,
    KeyZ: () => moving && draft.undo(),
    KeyG: () => moving && controls.setSelection(selectAll(squadOf(view, selection.ids[0]), view)),
  });
  return (
    <ControlsContext value={controls}>
      <main
        className={css.board}
        data-step={state.step}
        data-question={question ?? ""}
        data-busy={busy}
      >
        <div className={css.phases}>
          <Phases />
        </div>
        <div className={css.field}>
          <Field />
          <Spells />
          <Supply />
          <Dice />
          <Banner />
          <CloseUp />
        </div>
        <div className={css.tray}>
          <Tray />
        </div>
        <div className={css.prompt}>
          <Prompt />
        </div>
        <div className={css.menu}>
          <Menu />
        </div>
        <div className={css.sides}>
          {view.terms && <Mission terms={view.terms} />}
          {[...view.sides.keys()].map((seat) => (
            <SidePanel key={seat} seat={seat} />
          ))}
        </div>
        {LOG}
        <ArtifactDialog />
        <EventEffects effectOf={effectOf} />
      </main>
    </ControlsContext>
  );
}
