import type { ReactNode } from "react";
import { useGameTranslation } from "../../../table/context";
import { Sprite } from "../art/Sprite";
import type { Player } from "../view";
import css from "./Effects.module.css";

/** A small picture with a number, whose meaning is in its label. */
export function Badge({
  of,
  label,
  children,
}: {
  of: string;
  label: string;
  children?: ReactNode;
}) {
  return (
    <span className={css.badge} role="img" aria-label={label} title={label}>
      <Sprite of={of} />
      {children}
    </span>
  );
}

export function Effects({ effects }: { effects: Player["effects"] }) {
  const { t } = useGameTranslation();
  return effects.map(({ effect, left }) => (
    <Badge
      key={effect}
      of={effect}
      label={t("player.effect", { effect: t(`effect.${effect}`), count: left })}
    >
      {left}
    </Badge>
  ));
}
