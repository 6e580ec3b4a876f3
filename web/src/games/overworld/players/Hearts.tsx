import { useGameTranslation } from "../../../table/context";
import { Sprite } from "../art/Sprite";
import type { Player } from "../view";
import css from "./Hearts.module.css";

const HEALTH_A_HEART = 2;

export function Hearts({ player: { health, most_health, extra } }: { player: Player }) {
  const { t } = useGameTranslation();
  const hearts = [...Array(Math.ceil(most_health / HEALTH_A_HEART)).keys()];
  const label = t("player.health", { health, most_health, extra, context: extra ? "extra" : "" });
  return (
    <div className={css.hearts} role="img" aria-label={label}>
      {hearts.map((heart) => {
        const full = Math.max(0, Math.min(1, health / HEALTH_A_HEART - heart));
        return (
          <span key={heart}>
            <Sprite of={["heart", "dusk"]} />
            <span style={{ clipPath: `inset(0 ${100 - full * 100}% 0 0)` }}>
              <Sprite of={["heart", "red"]} />
            </span>
          </span>
        );
      })}
      <b>{Math.max(0, health)}</b>
      {extra > 0 && <b data-extra>+{extra}</b>}
    </div>
  );
}
