import { useEffect } from "react";
import { useTranslation } from "react-i18next";
import { localize } from "../../../../i18n/glossary";
import { useTable } from "../../../../table/context";
import { PictureButton } from "../../../../ui/PictureButton";
import { useControls } from "../../controls/context";
import { Card } from "./Card";
import css from "./Supply.module.css";

/** The magic cards of whoever is looking. They rise from the table's edge in the magic phase. */
export function Supply() {
  const { t } = useTranslation("battles");
  const { viewer, send, hotSeat, liftCurtain } = useTable();
  const { view, question, offered, isPicked, pick, inspect, setSelection } = useControls();
  // A shared screen may change hands with no curtain, and must not come back with the cards up.
  const passedOn = hotSeat && question !== undefined && view.asking?.seat !== viewer;
  useEffect(() => (passedOn ? liftCurtain(null) : undefined), [passedOn, liftCurtain]);
  const cards = view.sides[viewer ?? -1]?.supply ?? [];
  if (cards.length === 0) return null;
  return (
    <section className={css.supply} aria-label={t("supply.label")} data-open={question === "magic"}>
      {cards.map((card) => {
        const action = ["cast", card.key];
        const castable = offered(action) !== undefined;
        const why = question === "magic" ? "refuse.only_found" : "warn.not_magic";
        return (
          <PictureButton
            key={card.key}
            says={`${localize(card.name)}. ${localize(card.text)}`}
            aria-pressed={isPicked(action)}
            data-card={card.key}
            data-live={castable}
            onClick={() => {
              if (castable && isPicked(action)) send(action);
              else if (castable) pick(action);
              else setSelection({ ids: [], refusal: { key: why, values: {} } });
            }}
            {...inspect(card)}
          >
            <Card card={card} />
          </PictureButton>
        );
      })}
    </section>
  );
}
