import { PictureButton } from "../../../ui/PictureButton";
import "../../../table/cards/input/glow.css";
import tick from "icon:check-mark";
import type { ComponentProps, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { keyOf } from "../../../table/cards/faces";
import { useTable } from "../../../table/context";
import { Icon } from "../../../ui/Icon";
import { Card } from "../cards/Card";
import { metalOf, strikeOf } from "../cards/symbols";
import css from "./Offer.module.css";

interface Props {
  label: string;
  cards: string[];
  propsOf(card: string, slot: number): ComponentProps<"button">;
  /** Anything written across a card. */
  tag?(card: string, slot: number): ReactNode;
}

/** Up to fifteen cards laid out to choose from. */
export function Offer({ label, cards, propsOf, tag }: Props) {
  const { t } = useTranslation("berserk");
  const { faceOf } = useTable();
  return (
    <div className={css.room}>
      <section className={css.offer} aria-label={label}>
        {cards.map((card, slot) => {
          const face = faceOf(card);
          if (!face) return null;
          const note = tag?.(card, slot);
          return (
            <PictureButton
              key={keyOf(cards, slot)}
              data-card={card}
              says={t(`piece.offered.${metalOf(face)}`, {
                card,
                cost: face.cost,
                life: face.stats.life,
                strike: strikeOf(face).join("-"),
                text: face.text,
              })}
              {...propsOf(card, slot)}
            >
              <Card face={face} />
              <Icon className={css.tick} outline={tick} />
              {note && <span className={css.tag}>{note}</span>}
            </PictureButton>
          );
        })}
      </section>
    </div>
  );
}
