import { Component, lazy, type ReactNode, Suspense, useMemo } from "react";
import { useTranslation } from "react-i18next";
import { useTable } from "../../../table/context";
import { markersOf } from "../animation/markers";
import { snapshotOf } from "../animation/snapshot";
import { useProgress } from "../animation/useProgress";
import { CameraTools } from "../camera/CameraTools";
import type { Screen } from "../camera/projection";
import { useCamera } from "../camera/useCamera";
import { useControls } from "../controls/context";
import { raised } from "../geometry";
import { Table2D } from "../table2d/Table2D";
import { Marks } from "./marks/Marks";
import { PieceButton } from "./PieceButton";
import { Pointer } from "./Pointer";
import css from "./Stage.module.css";
import type { Scene } from "./scene";
import { useAnimation } from "./useAnimation";
import { useTouch } from "./useTouch";
import { giveUpWebgl } from "./webgl";

const Table3D = lazy(() => import("../table3d/Table3D"));

/** The table, what is marked over it, and a button on every piece. */
export function Stage({ screen }: { screen: Screen }) {
  const { t } = useTranslation("battles");
  const { log } = useTable();
  const { view, draft, selection, moving, regions, glowOf, site } = useControls();
  const animation = useAnimation();
  const share = useProgress(animation?.key, animation?.ms ?? 0);
  const camera = useCamera(screen, animation, share);
  const { projection } = camera;

  const carried =
    moving && selection.dragging && selection.ids.length === 1 ? selection.spot : undefined;
  const drafting = draft.edits.length > 0;
  // biome-ignore lint/correctness/useExhaustiveDependencies: an animation is known by its key
  const snapshot = useMemo(() => {
    const pieces = view.pieces.map((piece) =>
      carried && piece.id === selection.ids[0] ? { ...piece, at: raised(carried, 10) } : piece,
    );
    return snapshotOf(pieces, drafting ? [] : log, animation, share);
  }, [view.pieces, log, drafting, animation?.key, share, carried]);
  const touch = useTouch(camera, snapshot.figures);

  const glowing = view.pieces.map(glowOf);
  // biome-ignore lint/correctness/useExhaustiveDependencies: equal lists must not redraw the table
  const glows = useMemo(() => glowing, [String(glowing)]);
  const marked = view.phase === "deployment" || view.rules === "castle";
  const zones = useMemo(
    (): Scene["zones"] => (marked ? view.sides.map(({ zone }, seat) => [seat, zone]) : []),
    [marked, view.sides],
  );
  const crowded = selection.ids.length > 1 && view.phase !== "deployment";
  const markers = useMemo(() => markersOf(view.goal, snapshot.figures), [view.goal, snapshot]);
  const field = view.battlefield;
  const scene = { projection, field, zones, snapshot, glows, regions, crowded, markers, site };

  return (
    <>
      <section
        className={css.stage}
        aria-label={t("field.label")}
        data-act={animation?.kind}
        {...touch}
      >
        {screen.flat ? (
          <Table2D {...scene} />
        ) : (
          <WithoutWebgl>
            <Suspense fallback={<p className={css.loading}>{t("loading")}</p>}>
              <Table3D {...scene} moving={share < 1 || camera.gliding} onLost={giveUpWebgl} />
            </Suspense>
          </WithoutWebgl>
        )}
        <Marks projection={projection} snapshot={snapshot} animation={animation} share={share} />
        {snapshot.figures.map((figure) => (
          <PieceButton
            key={figure.piece.id}
            figure={figure}
            camera={camera}
            glow={glows[figure.piece.id]}
          />
        ))}
        <Pointer camera={camera} />
      </section>
      <CameraTools camera={camera} />
    </>
  );
}

/** A browser may offer WebGL and then fail to start it. */
class WithoutWebgl extends Component<{ children: ReactNode }> {
  state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  componentDidCatch() {
    giveUpWebgl();
  }

  render() {
    return this.state.failed ? null : this.props.children;
  }
}
