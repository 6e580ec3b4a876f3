import hourglass from "icon:sands-of-time";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Counter } from "../../table/cards/zones/Counter";
import { useTable } from "../../table/context";
import { LogPanel } from "../../table/panels/Log";
import { Menu } from "../../table/panels/Menu";
import css from "./Layout.module.css";
import { useView } from "./view";

/** What a screen puts in each part of the layout. The middle is `cards`, or else a `field`. */
type Parts = Partial<
  Record<
    | "cards"
    | "field"
    | "farPlate"
    | "farFlyers"
    | "nearFlyers"
    | "nearPlate"
    | "tray"
    | "prompt"
    | "stage"
    | "inspector",
    ReactNode
  >
>;

interface Props {
  parts: Parts;
  /** An answer from the server is on its way. */
  busy?: boolean;
  /** Whatever floats over the table. */
  children?: ReactNode;
}

/** The layout that every phase shares. */
export function Layout({ parts, busy, children }: Props) {
  const { t } = useTranslation("berserk");
  const { state } = useTable();
  const { view, question } = useView();
  return (
    <main
      className={css.layout}
      data-step={state.step}
      data-question={question ?? ""}
      data-phase={view.phase}
      aria-busy={busy}
    >
      <header className={css.heading}>
        <h1>{t(`phase.${view.phase}`, { turn: Math.max(view.turn, 1) })}</h1>
        {view.phase === "battle" && (
          <Counter name="rounds" outline={hourglass} count={view.rounds_left} />
        )}
      </header>
      {Object.entries(parts).map(([name, part]) => (
        <div key={name} className={css[name]}>
          {part}
        </div>
      ))}
      <div className={css.menu}>
        <Menu />
      </div>
      <LogPanel className={css.log} />
      {children}
    </main>
  );
}
