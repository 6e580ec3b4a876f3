import { memo } from "react";
import { plasticOf, REACH, SHELL } from "../art/palette";
import { tableTop } from "../art/wood";
import type { Scene } from "../field/scene";
import { Area } from "./Area";
import { Goals, Prize } from "./Goals";
import { Landscape } from "./Landscape";
import css from "./Table2D.module.css";
import { Token } from "./Token";

/** With fewer pixels to a millimetre, pieces are drawn larger than life. */
const SMALLEST_SCALE = 0.62;

function layWood(table: HTMLElement | null): void {
  table?.append(tableTop());
}

/** The table from straight above, with no need of WebGL. It is drawn in millimetres. */
export const Table2D = memo(
  ({ projection, field, zones, snapshot, glows, regions, crowded, markers, site }: Scene) => {
    const [origin, east, north] = [
      projection.project([0, 0, 0]),
      projection.project([1, 0, 0]),
      projection.project([0, 1, 0]),
    ];
    const axes = [east, north].flatMap(({ x, y }) => [x - origin.x, y - origin.y]);
    const transform = `matrix(${[...axes, origin.x, origin.y]})`;
    const upright = `rotate(${projection.pose.yaw - 90}) scale(1 -1)`;
    const { width, depth } = field;
    const swell = Math.max(SMALLEST_SCALE / origin.scale, 1);
    const figures = snapshot.figures.toSorted((one, other) => one.at[2] - other.at[2]);
    return (
      <div className={css.room} aria-hidden="true">
        <div ref={layWood} className={css.wood} style={{ width, height: depth, transform }} />
        <svg className={css.plan} aria-hidden="true">
          <g transform={transform}>
            {zones.map(([seat, rect]) => (
              <Area key={seat} rect={rect} fill={plasticOf(seat).pale} opacity={0.8} />
            ))}
            <Landscape solids={field.solids} grounds={field.grounds} upright={upright} />
            <g className={css.reach} fill={REACH} data-outlined={!crowded}>
              {regions.map(({ z, rings }) => (
                <path
                  key={`${z} ${rings[0]}`}
                  d={rings.map((ring) => `M${ring.join("L")}Z`).join("")}
                />
              ))}
            </g>
            {site && (
              <g
                className={css.ghost}
                transform={`translate(${site.at[0]} ${site.at[1]})`}
                data-ghost={site.refused ? "refused" : "allowed"}
              >
                <Landscape solids={site.solids} grounds={[]} upright={upright} />
              </g>
            )}
            <Goals markers={markers} upright={upright} swell={swell} />
            <Prize markers={markers} upright={upright} swell={swell} />
            {figures.map((figure) => (
              <Token
                key={figure.piece.id}
                figure={figure}
                swell={swell}
                glow={glows[figure.piece.id]}
                upright={upright}
              />
            ))}
            {snapshot.shells.map(({ at: [x, y, z], radius }, barrel) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a shell is known only by its barrel
              <g key={barrel} opacity={z < 0 ? 0 : 1}>
                <circle cx={x + z / 5} cy={y - z / 5} r={radius} fill="#0005" />
                <circle
                  cx={x}
                  cy={y}
                  r={radius * (1 + Math.max(z, 0) / 200)}
                  fill={SHELL}
                  stroke="#6b4a00"
                />
              </g>
            ))}
          </g>
        </svg>
      </div>
    );
  },
);
