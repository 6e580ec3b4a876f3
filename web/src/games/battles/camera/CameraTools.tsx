import turn from "icon:clockwise-rotation";
import whole from "icon:expand";
import film from "icon:film-projector";
import spyglass from "icon:spyglass";
import map from "icon:treasure-map";
import { useTranslation } from "react-i18next";
import { useTable } from "../../../table/context";
import { Icon } from "../../../ui/Icon";
import { shotBefore } from "../animation/shot";
import { useControls } from "../controls/context";
import { useShortcuts } from "../controls/useShortcuts";
import { toSpot } from "../view";
import css from "./CameraTools.module.css";
import { orbited, panned, zoomed } from "./projection";
import type { Camera } from "./useCamera";

const ZOOM = 1.35;
const PAN_PIXELS = 70;

/** The camera's buttons and keys. */
export function CameraTools({ camera }: { camera: Camera }) {
  const { t } = useTranslation("battles");
  const { log } = useTable();
  const { replay, setReplay, plan, question, selection } = useControls();
  const { move, projection, above } = camera;
  const last = shotBefore(log);
  const zoom = (factor: number) => () => move((now) => zoomed(now, factor));
  const pan = (x: number, y: number) => () =>
    move((now) => panned(now, { x: x * PAN_PIXELS, y: y * PAN_PIXELS }));
  const orbit = (yaw: number) => () => move((now) => orbited(now, yaw, 0));
  const watchAgain = () => setReplay(replay === null && last >= 0 ? last : null);
  const spy = () => plan?.aim && camera.spy(toSpot(plan.aim.point));
  useShortcuts({
    KeyL: spy,
    Equal: zoom(ZOOM),
    Minus: zoom(1 / ZOOM),
    KeyW: pan(0, 1),
    KeyA: pan(1, 0),
    KeyS: pan(0, -1),
    KeyD: pan(-1, 0),
    BracketLeft: orbit(-15),
    BracketRight: orbit(15),
    Digit0: camera.showAll,
    KeyT: camera.toggleAbove,
    KeyR: watchAgain,
  });

  function tool(name: string, picture: string, onClick: () => void, pressed?: boolean) {
    const label = t(`camera.${name}`);
    return (
      <button
        type="button"
        title={label}
        aria-label={label}
        aria-pressed={pressed}
        data-tool={name}
        onClick={onClick}
      >
        {picture.length > 1 ? <Icon outline={picture} /> : picture}
      </button>
    );
  }

  return (
    <div className={css.tools} role="toolbar" aria-label={t("camera.label")}>
      {tool("nearer", "+", zoom(ZOOM))}
      {tool("farther", "−", zoom(1 / ZOOM))}
      {tool("turn", turn, orbit(45))}
      {tool("whole", whole, camera.showAll)}
      {!projection.screen.flat && tool("above", map, camera.toggleAbove, above)}
      {question === "shooting" && selection.pinned && tool("spy", spyglass, spy)}
      {last >= 0 && tool("replay", film, watchAgain, replay !== null)}
    </div>
  );
}
