import type { ComponentProps, ReactNode } from "react";
import { useGameTranslation, useTable } from "../../context";
import css from "./Sheet.module.css";

/** The pending question, laid over the table. */
export function Sheet({ note, children }: { note?: string; children: ReactNode }) {
  const { t } = useGameTranslation();
  const { state, say, hotSeat, nameOf } = useTable();
  const asking = state.view?.asking;
  if (!asking) return null;
  const prompt = say(asking.prompt);
  return (
    <section className={css.sheet} aria-label={t("zone.question")}>
      <h2>{hotSeat ? t("table.asked", { player: nameOf(asking.seat), prompt }) : prompt}</h2>
      {note && <p>{note}</p>}
      {children}
    </section>
  );
}

/** Cards side by side on a sheet. */
export function Spread(props: ComponentProps<"div">) {
  return <div className={css.cards} {...props} />;
}
