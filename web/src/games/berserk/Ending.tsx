import { useTranslation } from "react-i18next";
import type { Schemas } from "../../api/client";
import { localize } from "../../i18n/glossary";
import { useTable } from "../../table/context";
import { Picture } from "./cards/Card";
import css from "./Ending.module.css";
import { useView } from "./view";

/** Why the game ended, and each squad's roll call of the living and the fallen. */
export function Ending({ result: { winners, reason } }: { result: Schemas["Ending"] }) {
  const { t } = useTranslation("berserk");
  const { nameOf, isYou, faceOf } = useTable();
  const { view, squadOf } = useView();
  const loser = 1 - (winners[0] ?? 0);
  return (
    <>
      <p className={css.headline}>
        {t(`result.${winners.length > 0 ? "reason" : "drawn"}.${reason}`, {
          loser: nameOf(loser),
          context: isYou(loser) ? "you" : undefined,
        })}
      </p>
      {view.phase === "battle" &&
        view.sides.map(({ graveyard }, seat) => {
          const living = view.pieces.filter((piece) => piece.seat === seat);
          const names = [...living.map(({ card }) => card), ...graveyard];
          return (
            <figure key={squadOf(seat)} className={css.squad} data-squad={squadOf(seat)}>
              <figcaption>
                <b>{nameOf(seat)}</b>
                {t("ending.standing", { standing: living.length, of: names.length })}
              </figcaption>
              {[...names.entries()].map(([place, name]) => {
                const face = name === null ? undefined : faceOf(name);
                return (
                  <span
                    key={place}
                    title={localize(face?.name)}
                    data-fallen={place >= living.length}
                  >
                    {face && <Picture face={face} />}
                  </span>
                );
              })}
            </figure>
          );
        })}
    </>
  );
}
