import { type MouseEvent, type PointerEvent, useRef, type WheelEvent } from "react";
import type { Point } from "../../../table/input/anchors";
import type { Figure } from "../animation/snapshot";
import { snapped, spotUnder } from "../camera/picking";
import { zoomed } from "../camera/projection";
import type { Camera } from "../camera/useCamera";
import { type Carry, useGestures } from "../camera/useGestures";
import { useControls } from "../controls/context";
import { isArmed, type Pointing, type Selection, select } from "../controls/selection";
import { raised } from "../geometry";
import { awaitsDie, isStanding, type Piece, spotsOf } from "../view";

/** How many pixels a finger or a mouse may miss a piece by. */
const SLACK = { loose: 16, armed: 6 };
/** How many millimetres a fortification is drawn towards where it may stand. */
const SITE_PULL = 150;
const WHEEL_PIXELS = 500;

function placeOf(event: MouseEvent<HTMLElement>): Point {
  const box = event.currentTarget.getBoundingClientRect();
  return { x: event.clientX - box.x, y: event.clientY - box.y };
}

/** What the mouse and fingers do on the table. Gives the handlers for its surface. */
export function useTouch(camera: Camera, figures: Figure[]) {
  const controls = useControls();
  const { view, selection, armed, question, regions, beneath, isFoe } = controls;
  const { projection } = camera;
  const gesture = useGestures(camera);

  /** Figures overlap on the screen, so the one meant is the one whose spine is nearest. */
  function pieceAt({ x, y }: Point, among: (piece: Piece) => boolean = () => true) {
    const slack = armed && question !== "shooting" ? SLACK.armed : SLACK.loose;
    const near = figures.flatMap(({ piece, at }) => {
      const [foot, head] = [
        projection.project(at),
        projection.project(raised(at, piece.height * 0.85)),
      ];
      const spine = Math.min(Math.max(y, head.y), foot.y);
      const off = Math.hypot(x - (foot.x + head.x) / 2, y - spine);
      const within = foot.scale > 0 && off <= piece.radius * foot.scale + slack;
      const rank = off + Math.abs(y - (foot.y + head.y) / 2) / 4;
      return within && isStanding(piece) && among(piece) ? [{ piece, rank }] : [];
    });
    return near.sort((one, other) => one.rank - other.rank)[0]?.piece;
  }

  function pointingAt(point: Point): Pointing {
    if (question === "build") {
      const spot = spotUnder(projection, point, { ...view.battlefield, solids: [] });
      return { spot: spot && snapped(spot, regions, SITE_PULL) };
    }
    const foe = pieceAt(point, isFoe);
    if (foe) return { foe: foe.id };
    const spot = spotUnder(projection, point, view.battlefield, beneath);
    return { spot: spot && snapped(spot, regions) };
  }

  /** A drag outlasts the render that it began in. */
  const latest = useRef({ controls, pointingAt });
  latest.current = { controls, pointingAt };

  function carry(held: Selection): Carry {
    const bare = { ids: held.ids, deed: held.deed };
    const setSelection = (more: Partial<Selection>) =>
      latest.current.controls.setSelection({ ...bare, ...more });
    return {
      start: () => setSelection({ dragging: true }),
      move: (point) => setSelection({ dragging: true, ...latest.current.pointingAt(point) }),
      drop: (point) => latest.current.controls.put(latest.current.pointingAt(point), bare),
      cancel: () => setSelection({}),
    };
  }

  function draggedBy(event: PointerEvent<HTMLElement>): Selection | undefined {
    const piece = question ? pieceAt(placeOf(event)) : undefined;
    const sights = (event.target as Element).closest("[data-pointer]");
    if (sights || (piece && selection.foe === piece.id && selection.pinned)) return selection;
    if (!piece) return undefined;
    const held =
      selection.ids.includes(piece.id) && !selection.offered ? selection : select(piece, view);
    return isArmed(held) ? held : undefined;
  }

  function touch(piece: Piece, adding: boolean) {
    controls.touch(piece, adding);
    if (controls.moving && !isFoe(piece) && !awaitsDie(piece))
      camera.approach(spotsOf([piece]), piece.reach + 90);
  }

  return {
    "data-armed": armed,
    onPointerDown(event: PointerEvent<HTMLElement>) {
      const held = draggedBy(event);
      gesture(event, held && carry(held));
    },
    onPointerMove(event: PointerEvent<HTMLElement>) {
      if (event.pointerType !== "mouse" || event.buttons) return;
      const piece = pieceAt(placeOf(event));
      controls.setHovered(piece?.id);
      controls.point(piece && !isFoe(piece) ? {} : pointingAt(placeOf(event)));
    },
    onPointerLeave(event: PointerEvent<HTMLElement>) {
      if (event.pointerType !== "mouse" || selection.dragging) return;
      controls.setHovered(undefined);
      controls.point({});
    },
    onClick(event: MouseEvent<HTMLElement>) {
      const button = (event.target as Element).closest<HTMLElement>("button");
      // A key or a screen reader presses the button itself, and not a point of the screen.
      const named = view.pieces[Number(button?.dataset.piece)];
      const piece = event.detail === 0 ? named : pieceAt(placeOf(event));
      if (piece) touch(piece, event.shiftKey);
      else if (event.detail > 0 && armed) controls.put(pointingAt(placeOf(event)));
      else if (event.detail > 0 && selection.ids.length > 0) controls.release();
    },
    onWheel(event: WheelEvent<HTMLElement>) {
      const point = placeOf(event);
      camera.move((now) => zoomed(now, 2 ** (-event.deltaY / WHEEL_PIXELS), point));
    },
    onContextMenu: (event: MouseEvent) => event.preventDefault(),
  };
}
