import type { ComponentProps } from "react";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import css from "./Tool.module.css";

type Props = ComponentProps<typeof Button> & { icon: string; label: string };

/** A small button with a picture over its word. With nothing to do it is grey, but keeps focus. */
export function Tool({ icon, label, ...rest }: Props) {
  return (
    <Button className={css.tool} aria-disabled={!rest.onClick} {...rest}>
      <Icon outline={icon} />
      {label}
    </Button>
  );
}
