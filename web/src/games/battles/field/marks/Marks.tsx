import { useTranslation } from "react-i18next";
import type { Animation, Snapshot } from "../../animation/snapshot";
import { SHELL } from "../../art/palette";
import { type Projection, trace } from "../../camera/projection";
import { useControls } from "../../controls/context";
import { moverOf } from "../../controls/selection";
import { circle, raised } from "../../geometry";
import { usePercent } from "../../hud/usePercent";
import { isStanding, type Spot, spotsOf, toSpot } from "../../view";
import { Arc } from "./Arc";
import { Blast } from "./Blast";
import { Label } from "./Label";
import css from "./Marks.module.css";
import { Tape } from "./Tape";

interface Props {
  projection: Projection;
  snapshot: Snapshot;
  animation?: Animation;
  share: number;
}

/** All that is drawn over the table, and is no part of it. */
export function Marks({ projection, snapshot, animation, share }: Props) {
  const { t } = useTranslation("battles");
  const percent = usePercent();
  const { real, view, draft, selection, plan, question, moving, replay } = useControls();
  const planning = question !== undefined && replay === null;
  const route = plan?.route ?? (selection.ids.length > 0 ? undefined : draft.edits.at(-1)?.route);
  const drafted = view.pieces.flatMap((piece) => {
    const [from, to] = spotsOf([real.pieces[piece.id], piece]);
    return from && to && `${from}` !== `${to}` ? [{ id: piece.id, way: [from, to] }] : [];
  });
  const intended = [...(draft.riskyPlan ? [] : (plan?.actions ?? [])), ...(plan?.risky ?? [])];
  const goals = intended.flatMap((action) => {
    const piece = view.pieces[moverOf(action)];
    const at: Spot = toSpot(action.slice(-3).map(Number));
    return piece && moving ? [{ piece, at, risky: plan?.risky.includes(action) }] : [];
  });
  const refused =
    plan?.refusal && goals.length === 0 && question !== "build" ? selection.spot : undefined;
  return (
    <svg className={css.marks} aria-hidden="true">
      <radialGradient id="smoke">
        <stop offset=".3" stopColor="#fff" stopOpacity=".9" />
        <stop offset="1" stopColor="#fff" stopOpacity="0" />
      </radialGradient>
      {planning && (
        <>
          {drafted.map(({ id, way }) => (
            <polyline key={id} className={css.drafted} points={trace(projection, way)} />
          ))}
          {route && <Tape projection={projection} route={route} step={view.step} />}
          {goals.map(({ piece, at, risky }) => (
            <polygon
              key={piece.id}
              className={css.goal}
              data-risky={risky}
              points={trace(projection, circle(at, piece.radius))}
            />
          ))}
          {refused && (
            <polygon
              className={css.goal}
              data-risky
              points={trace(projection, circle(refused, 11))}
            />
          )}
          {plan?.aim && <Arc projection={projection} aim={plan.aim} />}
          {view.fights.map(({ action, attackers, odds }) => {
            const piece = view.pieces[attackers[0] ?? -1];
            const shown = isStanding(piece) && (question === "manoeuvre" || question === "fights");
            const at = shown && raised(toSpot(piece.at), piece.height);
            return (
              at && (
                <Label
                  key={`${action}`}
                  projection={projection}
                  at={at}
                  text={t("fight.odds.fights", { chance: percent(odds) })}
                  tone="fight"
                />
              )
            );
          })}
        </>
      )}
      {snapshot.shells.map(({ trail, radius }, barrel) =>
        trail.slice(1).map((to, n) => (
          <polyline
            // biome-ignore lint/suspicious/noArrayIndexKey: a trail's points have only their order
            key={`${barrel} ${n}`}
            points={trace(projection, [trail[n] ?? to, to])}
            stroke={SHELL}
            strokeWidth={
              Math.min(radius * projection.project(to).scale, 14) * (1.4 - n / trail.length)
            }
            opacity={0.55 * (1 - n / trail.length)}
          />
        )),
      )}
      {animation && <Blast projection={projection} animation={animation} share={share} />}
    </svg>
  );
}
