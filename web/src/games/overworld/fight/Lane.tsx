import { type CSSProperties, useMemo } from "react";
import { localize } from "../../../i18n/glossary";
import { useGameTranslation, useTable } from "../../../table/context";
import { Button } from "../../../ui/Button";
import { PictureButton } from "../../../ui/PictureButton";
import { Sprite } from "../art/Sprite";
import { paintScene } from "../art/scenes";
import { useControls } from "../controls";
import { rowPiece } from "../gestures";
import { Badge, Effects } from "../players/Effects";
import { Figure } from "../players/Figure";
import { Meter } from "../players/Meter";
import { Tally } from "../sheets/Tally";
import type { Fight, Monster } from "../view";
import css from "./Lane.module.css";

/** Where a fighter stands: `depth` is from 0 at the back of the floor to 1 at the front. */
const standing = (row: number, depth: number) =>
  ({ "--row": row, "--depth": depth, zIndex: 1 + Math.round(depth * 10) }) as CSSProperties;

function Foe({ monster, depth }: { monster: Monster; depth: number }) {
  const { t } = useGameTranslation();
  const { view, offers, propsOf } = useControls();
  const { id, row, health, most_health, melee, ranged, effects } = monster;
  const name = view.monsters[monster.monster]?.name;
  return (
    <PictureButton
      className={css.fighter}
      style={standing(row, depth)}
      says={t("fight.fighter", { name, row, health, most_health })}
      {...propsOf(id, {
        about: { monster: monster.monster },
        refusal: offers?.deeds.attack?.refusal,
      })}
    >
      <Sprite of={monster.monster} />
      <Meter value={health} most={most_health} />
      <span className={css.plate}>
        <b>{localize(name)}</b>
        <Badge of="health" label={t("monster.health", { count: health })}>
          {Math.max(0, health)}
        </Badge>
        {melee > 0 && (
          <Badge of="sword" label={t("monster.melee", { count: melee })}>
            {melee}
          </Badge>
        )}
        {ranged > 0 && (
          <Badge of="bow" label={t("monster.ranged", { count: ranged })}>
            {ranged}
          </Badge>
        )}
        <Effects effects={effects} />
      </span>
    </PictureButton>
  );
}

function Explorer({ fight: { seat, row, guards } }: { fight: Fight }) {
  const { t } = useGameTranslation();
  const { nameOf } = useTable();
  const { view, propsOf } = useControls();
  const { health = 0, most_health = 1, effects = [] } = view.players[seat] ?? {};
  return (
    <PictureButton
      className={css.fighter}
      style={standing(row, 0.5)}
      says={t("fight.fighter", { name: nameOf(seat), row, health, most_health })}
      {...propsOf(seat, { about: { seat }, prefix: ["deed", "step"] })}
    >
      <Figure seat={seat} />
      <Meter value={health} most={most_health} />
      <span className={css.plate}>
        <b>{nameOf(seat)}</b>
        <Badge of="health" label={t("monster.health", { count: health })}>
          {Math.max(0, health)}
        </Badge>
        {guards > 0 && (
          <Badge of="defence" label={t("fight.guards", { count: guards })}>
            {guards}
          </Badge>
        )}
        <Effects effects={effects} />
      </span>
    </PictureButton>
  );
}

/** A fight, seen from the side: the lane's rows run from left to right. */
export function Lane({ fight }: { fight: Fight }) {
  const { t } = useGameTranslation();
  const { view, offers, propsOf, autoFight } = useControls();
  const { site, rows, monsters, waiting, drops } = fight;
  const scene = useMemo(() => paintScene(site), [site]);

  function depthOf(monster: Monster): number {
    const abreast = monsters.filter(({ row }) => row === monster.row);
    return abreast.length > 1 ? abreast.indexOf(monster) / (abreast.length - 1) : 0.5;
  }

  return (
    <section
      className={css.lane}
      style={{ "--rows": rows, backgroundImage: `url(${scene})` } as CSSProperties}
      aria-label={t("fight.title")}
    >
      <header>
        <h2>{localize(view.sites[site]?.name)}</h2>
        <p>{t("fight.round", { round: fight.round, most: fight.most_rounds })}</p>
        <dl>
          {waiting.length > 0 && (
            <div>
              <dt>{t("fight.waiting")}</dt>
              <dd>
                <Tally ids={waiting} />
              </dd>
            </div>
          )}
          {drops.length > 0 && (
            <div>
              <dt>{t("fight.drops")}</dt>
              <dd>
                <Tally ids={drops} />
              </dd>
            </div>
          )}
        </dl>
      </header>
      <div className={css.rows}>
        {Array.from({ length: rows }, (_, place) => place + 1).map((row) => (
          <button
            key={row}
            type="button"
            aria-label={t("fight.row", { row })}
            {...propsOf(rowPiece(row), { refusal: offers?.deeds.step?.refusal })}
          >
            {row}
          </button>
        ))}
      </div>
      <Explorer fight={fight} />
      {/* Away from the prompt, whose buttons come and go, and where a late touch would end the turn. */}
      {autoFight.running && (
        <Button tone="red" className={css.stop} data-live onClick={autoFight.stop} autoFocus>
          {t("fight.stop")}
        </Button>
      )}
      {monsters.map((monster) => (
        <Foe key={monster.id} monster={monster} depth={depthOf(monster)} />
      ))}
    </section>
  );
}
