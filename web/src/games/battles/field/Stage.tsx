import { Component, lazy, type ReactNode, Suspense, useMemo } from "react";
import { useTranslation } from "react-i18next";
import { useTable } from "../../../table/context";
import { markersOf } from "../animation/markers";
import { tableauOf } from "../animation/snapshot";
import { useProgress } from "../animation/useProgress";
import { CameraTools } from "../camera/CameraTools";
import type { Screen } from "../camera/projection";
import { useCamera } from "../camera/useCamera";
import { useControls } from "../controls/context";
import { raised } from "../geometry";
import { FlatTable } from "../table2d/Table2D";
import { Marks } from "./marks/Marks";
import { Handle } from "./PieceButton";
import { Pointer } from "./Pointer";
import css from "./Stage.module.css";
import type { Picture } from "./scene";
import { useAct } from "./useAnimation";
import { useTouch } from "./useTouch";
import { giveUpWebgl } from "./webgl";

const SolidTable = lazy(() => import("../table3d/Table3D"));

/** The table, what is marked over it, and a button on every piece. */
export function Stage({ screen }: { screen: Screen }) {
  const { t } = useTranslation("battles");
  const { log } = useTable();
  const { view, draft, hand, moving, regions, glowOf, site } = useControls();
  const act = useAct();
  const share = useProgress(act?.key, act?.ms ?? 0);
  const camera = useCamera(screen, act, share);
  const { lens } = camera;

  const carried = moving && hand.dragging && hand.ids.length === 1 ? hand.spot : undefined;
  const drafting = draft.edits.length > 0;
  // biome-ignore lint/correctness/useExhaustiveDependencies: an act is known by its key
  const tableau = useMemo(() => {
    const pieces = view.pieces.map((piece) =>
      carried && piece.id === hand.ids[0] ? { ...piece, at: raised(carried, 10) } : piece,
    );
    return tableauOf(pieces, drafting ? [] : log, act, share);
  }, [view.pieces, log, drafting, act?.key, share, carried]);
  const touch = useTouch(camera, tableau.figures);

  const glowing = view.pieces.map(glowOf);
  // biome-ignore lint/correctness/useExhaustiveDependencies: equal lists must not redraw the table
  const glows = useMemo(() => glowing, [String(glowing)]);
  const marked = view.phase === "deployment" || view.rules === "castle";
  const zones = useMemo(
    (): Picture["zones"] => (marked ? view.sides.map(({ zone }, seat) => [seat, zone]) : []),
    [marked, view.sides],
  );
  const crowded = hand.ids.length > 1 && view.phase !== "deployment";
  const markers = useMemo(() => markersOf(view.goal, tableau.figures), [view.goal, tableau]);
  const field = view.battlefield;
  const picture = { lens, field, zones, tableau, glows, regions, crowded, markers, site };

  return (
    <>
      <section className={css.stage} aria-label={t("field.label")} data-act={act?.kind} {...touch}>
        {screen.flat ? (
          <FlatTable {...picture} />
        ) : (
          <WithoutWebgl>
            <Suspense fallback={<p className={css.loading}>{t("loading")}</p>}>
              <SolidTable {...picture} moving={share < 1 || camera.gliding} onLost={giveUpWebgl} />
            </Suspense>
          </WithoutWebgl>
        )}
        <Marks lens={lens} tableau={tableau} act={act} share={share} />
        {tableau.figures.map((figure) => (
          <Handle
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
