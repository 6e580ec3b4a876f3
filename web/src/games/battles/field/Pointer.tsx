import { type KeyboardEvent, useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { settled } from "../camera/picking";
import type { Camera } from "../camera/useCamera";
import { useControls } from "../controls/context";
import { heading, middleOf, plus, raised } from "../geometry";
import { spotsOf, toRect, toSpot } from "../view";
import css from "./Pointer.module.css";

/** Each arrow's way, in degrees from straight ahead. */
const ARROWS: Record<string, number> = {
  ArrowUp: 0,
  ArrowLeft: 90,
  ArrowDown: 180,
  ArrowRight: 270,
};
const STRIDE = { usual: 15, fine: 3 };

/** The spot that is pointed at. A finger drags it, and the arrow keys walk it over the table. */
export function Pointer({ camera }: { camera: Camera }) {
  const { t } = useTranslation("battles");
  const {
    view,
    selection,
    armed,
    question,
    moving,
    plan,
    setSelection,
    put,
    beneath,
    site,
    build,
  } = useControls();
  const button = useRef<HTMLButtonElement>(null);
  const holding =
    armed && !selection.offered && (moving || site) ? `${selection.ids} ${selection.deed}` : "";
  useEffect(() => {
    if (holding) button.current?.focus({ preventScroll: true });
  }, [holding]);
  if (!armed) return null;

  const shooting = question === "shooting";
  const held = spotsOf(selection.ids.map((id) => view.pieces[id]));
  const zone = toRect(view.sides[view.asking?.seat ?? 0]?.zone ?? []);
  const home = held.length > 0 ? middleOf(held) : toSpot([zone.x, zone.y]);
  const [foe] = spotsOf([view.pieces[selection.foe ?? -1]]);
  const spot = site?.at ?? selection.spot ?? (plan?.aim && toSpot(plan.aim.point)) ?? foe ?? home;
  const { x, y } = camera.projection.project(raised(spot, 1));

  function onKeyDown(event: KeyboardEvent) {
    const turn = ARROWS[event.key];
    if (turn === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    const way = heading(camera.projection.pose.yaw + turn);
    const stride = event.shiftKey ? STRIDE.fine : STRIDE.usual;
    const next = settled(plus(spot, way, stride), view.battlefield, beneath);
    setSelection({ ids: selection.ids, deed: selection.deed, spot: next, pinned: !moving });
    camera.reveal(next);
  }

  return (
    <button
      ref={button}
      type="button"
      className={css.pointer}
      style={{ translate: `${x}px ${y}px` }}
      data-pointer
      data-set={site !== undefined || (shooting && selection.pinned)}
      aria-label={t(shooting ? "field.sights" : "field.pointer", {
        x: Math.round(spot[0] / 10),
        y: Math.round(spot[1] / 10),
      })}
      onKeyDown={onKeyDown}
      onClick={({ detail }) =>
        detail === 0 && (site ? build() : selection.spot && put({ spot: selection.spot }))
      }
    />
  );
}
