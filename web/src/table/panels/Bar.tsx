import type { ReactNode } from "react";
import { Icon } from "../../ui/Icon";
import css from "./Bar.module.css";

/** A strip under the board. The board makes room for it, through `--bar`. */
export function Bar({
  label,
  rows,
  children,
}: {
  label: string;
  rows?: 2 | "tutor";
  children: ReactNode;
}) {
  return (
    <section className={css.bar} aria-label={label} data-rows={rows}>
      {children}
    </section>
  );
}

interface ToolProps {
  label: string;
  icon: string;
  onClick(): void;
  disabled?: boolean;
  /** Stands beside the icon. */
  children?: ReactNode;
}

export function Tool({ label, icon, children, ...rest }: ToolProps) {
  return (
    <button type="button" className={css.tool} aria-label={label} title={label} {...rest}>
      <Icon outline={icon} />
      {children}
    </button>
  );
}
