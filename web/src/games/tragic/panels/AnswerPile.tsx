import { useTranslation } from "react-i18next";
import { localize } from "../../../i18n/glossary";
import { useTable } from "../../../table/context";
import { Picture } from "../cards/Card";
import { tintOf } from "../cards/symbols";
import { useControls } from "../controls/useBoardControls";
import css from "./AnswerPile.module.css";

/** The cards that wait for answers, with the next to take effect on top. */
export function AnswerPile() {
  const { t } = useTranslation("tragic");
  const { faceOf, nameOf } = useTable();
  const { view, inspect, pieceName } = useControls();
  const empty = view.pile.length === 0;
  return (
    <section className={css.pile} aria-label={t("zone.pile")} data-empty={empty}>
      <h2>{t("zone.pile")}</h2>
      {empty && <p>{t("pile.none")}</p>}
      <ol hidden={empty}>
        {[...view.pile.entries()].toReversed().map(([place, { seat, card, target, x }]) => {
          const face = faceOf(card);
          const names = { player: nameOf(seat), target: pieceName(target) };
          return (
            <li key={place} style={face && tintOf(face)}>
              <button type="button" {...inspect(card)}>
                <span data-anchor={`pile:${place}`}>{face && <Picture face={face} />}</span>
                <b>
                  {localize(card)}
                  {x !== null && `, X = ${x}`}
                </b>
                <small>{names.target ? t("pile.aimed", names) : names.player}</small>
                {face?.text && <span className={css.text}>{localize(face.text)}</span>}
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
