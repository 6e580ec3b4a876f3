import { useEffectEvent, useLayoutEffect, useMemo, useRef, useState } from "react";
import { prefersReducedMotion } from "../../../browser/settings";
import { useStored } from "../../../browser/stored";
import { useTable } from "../../../table/context";
import type { Animation } from "../animation/snapshot";
import { useProgress } from "../animation/useProgress";
import { useControls } from "../controls/context";
import { bearing, clamp, ease, middleOf } from "../geometry";
import { pace, preferences } from "../preferences";
import { ORDERS, type Spot, spotsOf } from "../view";
import {
  around,
  chase,
  clearSide,
  composed,
  everyone,
  homeAngle,
  sceneOf,
  subjectOf,
  wholeTable,
} from "./framing";
import {
  type Angle,
  blend,
  inView,
  type Pose,
  type Projection,
  projectionOf,
  type Screen,
} from "./projection";

const GLIDE_MS = 650;
/** Fewer pixels to a millimetre than this, and a figure is too small to move with care. */
const LEGIBLE = 0.6;

export type Camera = ReturnType<typeof useCamera>;

/** The camera follows the game, and a player may take it over at any time. */
export function useCamera(screen: Screen, animation: Animation | undefined, share: number) {
  const { state, mine, hotSeat } = useTable();
  const { view, question, selection, draft } = useControls();
  const { follow } = useStored(preferences);
  const seat = (hotSeat ? (view.asking?.seat ?? view.active) : mine[0]) ?? 0;
  const [above, setAbove] = useState(false);
  const chosen = useRef<Record<number, Angle>>({});

  function angle(fromAbove = above): Angle {
    const plan = fromAbove || screen.flat;
    return (plan ? undefined : chosen.current[seat]) ?? homeAngle(view, seat, screen, plan);
  }

  const [glide, setGlide] = useState(() => {
    const to = composed(everyone(view), view, angle(), screen);
    return { from: to, to, ms: 0 };
  });
  const glided = useProgress(glide, glide.ms);
  const onTheWay = useMemo(
    () => (glided < 1 ? blend(glide.from, glide.to, ease(glided)) : glide.to),
    [glide, glided],
  );
  const [chased, setChased] = useState<{ key: string; from: Pose; side: number }>();
  const planView = { ...screen, flat: screen.flat || above };
  const pose =
    animation?.kind === "shot" && chased?.key === animation.key
      ? chase(animation.shot, share, chased.from, planView, chased.side)
      : onTheWay;
  const projection = useMemo(() => projectionOf(pose, screen), [pose, screen]);
  const latest = useRef(projection);
  latest.current = projection;

  function glideTo(to: Pose, ms = GLIDE_MS) {
    setGlide({ from: pose, to, ms: prefersReducedMotion() ? 0 : ms * Math.min(pace(), 1) });
  }

  function show(spots: Spot[], from = angle()) {
    if (spots.length > 0) glideTo(composed(spots, view, from, screen));
  }

  function legible(spots: Spot[]): boolean {
    const resting = projectionOf(glide.to, screen);
    return inView(resting, spots) && resting.project(middleOf(spots)).scale >= LEGIBLE;
  }

  const watch = useEffectEvent(() => {
    if (animation?.kind === "shot" && (prefersReducedMotion() || !follow)) {
      const ends = around([animation.shot.muzzle, animation.shot.focus], 60);
      if (follow && !inView(projection, ends)) show(ends);
    } else if (animation?.kind === "shot") {
      const side = clearSide(animation.shot, animation.replay, view, projection);
      setChased({ key: animation.key, from: pose, side });
      glideTo(chase(animation.shot, 1, pose, planView, side), 0);
    } else if (animation?.kind === "event" && follow) {
      const scene = sceneOf(animation.event, view);
      if (scene && !(scene.must && legible(scene.must))) show(scene.wide);
    }
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: once for each animation
  useLayoutEffect(() => watch(), [animation?.key]);

  const gun = question === "shooting" ? view.pieces[selection.ids[0] ?? -1] : undefined;
  function frameQuestion() {
    const [muzzle] = spotsOf([gun]);
    const foes = spotsOf(view.pieces.filter((piece) => piece.seat !== seat));
    if (muzzle && foes.length > 0 && !screen.flat && !above) {
      const yaw = bearing(muzzle, middleOf(foes)) + (screen.width > screen.height ? 24 : 4);
      show(around([muzzle, ...foes], 70), { yaw, pitch: 25 });
    } else {
      show(subjectOf(view, seat));
    }
  }
  const attend = useEffectEvent(frameQuestion);
  // A draft changes the view at every touch, so only a new question moves the camera.
  const asked = question === "shooting" ? `${state.step} ${gun?.id}` : `${view.turn} ${question}`;
  const matter =
    follow && question && animation?.kind !== "shot" && !selection.dragging && `${seat} ${asked}`;
  const attended = useRef("");
  useLayoutEffect(() => {
    if (animation?.kind === "shot" || animation?.kind === "event") attended.current = "";
    if (!matter || attended.current === matter) return;
    attended.current = matter;
    attend();
  }, [matter, animation?.kind]);

  /** Come close enough to work with what is within a margin of some spots. */
  function approach(spots: Spot[], margin: number) {
    if (follow && spots.length > 0 && !legible(spots)) {
      show(around(spots, margin), { yaw: glide.to.yaw, pitch: glide.to.pitch });
    }
  }

  // A large army is moved a squad at a time, and the camera goes to each as it gets its die.
  const ordered = ORDERS.includes(draft.actions.at(-1)?.[0]) && draft.serial;
  const escort = useEffectEvent(() => {
    const squad = view.pieces.filter(({ id }) => selection.ids.includes(id));
    approach(spotsOf(squad), Math.max(0, ...squad.map(({ reach }) => reach)) + 60);
  });
  useLayoutEffect(() => (ordered ? escort() : undefined), [ordered]);

  const resize_ = useEffectEvent(() => (question ? attend() : show(everyone(view))));
  // biome-ignore lint/correctness/useExhaustiveDependencies: when the table changes its shape
  useLayoutEffect(() => resize_(), [screen.flat, screen.width > screen.height]);

  return {
    projection,
    above,
    gliding: glided < 1,
    /** A move by hand, which may follow another before the page is drawn again. */
    move(change: (projection: Projection) => Pose) {
      const wanted = change(latest.current);
      const [x, y, z] = wanted.target;
      const { width, depth } = view.battlefield;
      const to: Pose = { ...wanted, target: [clamp(x, 0, width), clamp(y, 0, depth), z] };
      const turned = to.yaw !== latest.current.pose.yaw || to.pitch !== latest.current.pose.pitch;
      if (turned && !above) chosen.current[seat] = { yaw: to.yaw, pitch: to.pitch };
      latest.current = projectionOf(to, screen);
      setChased(undefined);
      setGlide({ from: to, to, ms: 0 });
    },
    showAll() {
      chosen.current = {};
      show(wholeTable(view));
    },
    reveal(spot: Spot) {
      if (!inView(projectionOf(glide.to, screen), [spot])) glideTo({ ...glide.to, target: spot });
    },
    /** A close look at a spot, or back to the question from one. */
    spy(spot: Spot) {
      const close = around([spot], 110);
      if (projectionOf(glide.to, screen).project(spot).scale > 2 * LEGIBLE) frameQuestion();
      else show(close, { yaw: glide.to.yaw, pitch: glide.to.pitch });
    },
    toggleAbove() {
      setAbove(!above);
      show(subjectOf(view, seat), angle(!above));
    },
    approach,
  };
}
