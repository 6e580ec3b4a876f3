import { type ComponentProps, useState } from "react";
import { useTranslation } from "react-i18next";
import css from "./Inputs.module.css";
import type { Subject } from "./server";

type Props<T> = Omit<ComponentProps<"input">, "value" | "onChange"> & {
  value: T;
  onChange(value: T): void;
};

/** Shows what is being typed, even while that is not yet a value. */
function Typed({ value, onChange, ...rest }: Props<string>) {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      {...rest}
      value={typed ?? value}
      onBlur={() => setTyped(undefined)}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(target.value);
      }}
    />
  );
}

export function NameField({ subject, onChange, ...rest }: Props<string> & { subject: Subject }) {
  const { t } = useTranslation("battles");
  return (
    <Typed
      {...rest}
      className={css.name}
      aria-label={t("room.name")}
      placeholder={t(`${subject}.name`)}
      maxLength={60}
      // In a file, # would begin a comment.
      onChange={(name) => onChange(name.replaceAll("#", "№").trim())}
    />
  );
}

/** Any whole number. Whether it is allowed is for the server to say. */
export function NumberField({
  label,
  value,
  onChange,
  ...rest
}: Props<number> & { label: string }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: Typed is the control
    <label className={css.number}>
      <span>{label}</span>
      <Typed
        {...rest}
        type="number"
        inputMode="numeric"
        min={0}
        value={String(value)}
        onChange={(typed) => /^\d{1,5}$/.test(typed) && onChange(Number(typed))}
      />
    </label>
  );
}
