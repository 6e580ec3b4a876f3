import type { ComponentProps } from "react";
import css from "./Button.module.css";

type Props = ComponentProps<"button"> & { tone?: "plain" | "gold" | "red" };

export function Button({ tone = "plain", className = "", ...rest }: Props) {
  return (
    <button type="button" className={`${css.button} ${className}`} data-tone={tone} {...rest} />
  );
}
