import type { CSSProperties } from "react";
import { useTranslation } from "react-i18next";
import { localize } from "../../../../i18n/glossary";
import type { MagicCard } from "../../view";
import css from "./Card.module.css";
import { CardPicture, hueOf } from "./CardPicture";

/** A magic card, as wide as whatever holds it. */
export function Card({ card }: { card: MagicCard }) {
  const { t } = useTranslation("battles");
  return (
    <span className={css.holder} style={{ "--hue": hueOf(card) } as CSSProperties}>
      <span className={css.card}>
        <b data-long={localize(card.name).length > 15}>{localize(card.name)}</b>
        <CardPicture card={card} />
        <span>{localize(card.text)}</span>
        <small>
          {t(card.lasting ? "card.lasting" : "card.once", { school: t(`school.${card.school}`) })}
        </small>
      </span>
    </span>
  );
}
