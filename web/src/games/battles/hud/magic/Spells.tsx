import type { CSSProperties } from "react";
import { useTranslation } from "react-i18next";
import { localize } from "../../../../i18n/glossary";
import { useTable } from "../../../../table/context";
import { PictureButton } from "../../../../ui/PictureButton";
import { plasticOf } from "../../art/palette";
import { useControls } from "../../controls/context";
import { CardPicture } from "./CardPicture";
import css from "./Spells.module.css";

/** The cards in force, each in its caster's colour. */
export function Spells() {
  const { t } = useTranslation("battles");
  const { nameOf } = useTable();
  const { view, inspect } = useControls();
  return (
    <section className={css.spells} aria-label={t("spells.label")}>
      {view.spells.map(({ seat, card }) => (
        <PictureButton
          key={card.key}
          style={{ "--side": plasticOf(seat).body } as CSSProperties}
          says={t("spells.cast_by", {
            card: card.name,
            player: nameOf(seat),
            text: card.text,
          })}
          data-lasting={card.lasting}
          {...inspect(card)}
        >
          <CardPicture card={card} />
          {localize(card.name)}
        </PictureButton>
      ))}
    </section>
  );
}
