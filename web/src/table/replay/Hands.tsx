import { Fragment } from "react";
import { useTranslation } from "react-i18next";
import { localize } from "../../i18n/glossary";
import { useTable } from "../context";
import css from "./Controls.module.css";

/** With all revealed: what each player holds, since a board has room for only one hand. */
export function Hands() {
  const { t } = useTranslation();
  const { state, module, nameOf } = useTable();
  return (
    <dl className={css.hands} aria-label={t("review.hands")}>
      {[...state.seats.keys()].map((seat) => (
        <Fragment key={seat}>
          <dt>{nameOf(seat)}</dt>
          <dd>
            {(state.view &&
              module
                .handOf?.(state.view, seat)
                ?.map((card) => localize(card))
                .join(" · ")) ||
              t("review.empty")}
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}
