import wing from "icon:feathered-wing";
import { useTranslation } from "react-i18next";
import { Icon } from "../../../ui/Icon";
import { Crystal } from "../cards/Crystal";
import { ELEMENTS, tintOf } from "../cards/symbols";
import type { Recruiting } from "../view";
import css from "./Budget.module.css";

interface Props {
  recruiting: Recruiting;
  /** What the card being looked at would take. */
  price?: { gold: number; silver: number };
}

/** The crystals that are left, and where the gold has gone. */
export function Budget({ recruiting, price }: Props) {
  const { t } = useTranslation("berserk");
  const { elements, element_gold, redeal_gold, flyer_crystals } = recruiting;
  return (
    <section className={css.purse} aria-label={t("zone.purse")}>
      {(["gold", "silver"] as const).map((metal) => {
        const left = recruiting[metal];
        return (
          <div key={metal} className={css.heap} data-metal={metal}>
            <p role="status" aria-label={t(`purse.${metal}_left`, { count: left })}>
              <b>{left}</b> {t(`purse.${metal}`)}
            </p>
            <div>
              {[...Array(recruiting[`${metal}_allowed`]).keys()].map((place) => (
                <span key={place} data-due={place < left && place >= left - (price?.[metal] ?? 0)}>
                  <Crystal metal={metal} spent={place >= left} />
                </span>
              ))}
            </div>
          </div>
        );
      })}
      <ul>
        <li>
          {elements.map((element) => (
            <span key={element} style={tintOf(element)} title={t(`element.${element}`)}>
              <Icon outline={ELEMENTS[element]?.outline ?? ""} />
            </span>
          ))}
          {t(element_gold > 0 ? "purse.elements" : "purse.one_element", { count: element_gold })}
        </li>
        <li>
          <Icon outline={wing} />
          {t("purse.flyers", { count: flyer_crystals })}
        </li>
        {redeal_gold > 0 && <li>{t("purse.redeals", { count: redeal_gold })}</li>}
      </ul>
    </section>
  );
}
