import { useGameTranslation, useTable } from "../../../table/context";
import { adventurer } from "../art/looks";
import { Sprite } from "../art/Sprite";
import { useControls } from "../controls";
import { fighterPiece } from "../gestures";
import { Badge, Effects } from "./Effects";
import { Equipment } from "./Equipment";
import { Hearts } from "./Hearts";
import css from "./PlayerPanel.module.css";

export function PlayerPanel({ seat, own = false }: { seat: number; own?: boolean }) {
  const { t } = useGameTranslation();
  const { nameOf } = useTable();
  const { view, propsOf, inspect, pin, aiming } = useControls();
  const player = view.players[seat];
  if (!player) return null;
  const { look, style } = adventurer(seat);
  const { breath, charge, hand_size, loot, out } = player;
  const piece = fighterPiece(view, seat);
  const targeted = !out && player.cell !== null && aiming.targets.has(piece);

  return (
    <section
      className={css.panel}
      style={style}
      aria-label={nameOf(seat)}
      data-own={own}
      data-active={view.active === seat}
      data-out={out}
    >
      <div>
        <button
          type="button"
          className={css.name}
          {...inspect({ seat })}
          onClick={targeted ? propsOf(piece).onClick : () => pin({ seat })}
        >
          <Sprite of={out ? "grave" : look} />
          <b>{nameOf(seat)}</b>
        </button>
        <div className={css.hearts}>
          <Hearts player={player} />
        </div>
        <div className={css.equipment}>
          <Equipment seat={seat} />
        </div>
        <div className={css.badges}>
          {!own && !out && (
            <Badge of="cards" label={t("player.hand", { count: hand_size })}>
              {hand_size}
            </Badge>
          )}
          {!own && loot.length > 0 && (
            <Badge of="chest" label={t("player.loot", { count: loot.length })}>
              {loot.length}
            </Badge>
          )}
          {breath < player.most_breath && (
            <Badge of="bubble" label={t("player.breath", { count: breath })}>
              {breath}
            </Badge>
          )}
          {charge !== "none" && (
            <Badge of="arrow" label={t(`player.charge.${charge}`)}>
              {charge === "ready" ? "!" : "…"}
            </Badge>
          )}
          <Effects effects={player.effects} />
        </div>
      </div>
    </section>
  );
}
