import { type ReactNode, useId } from "react";
import css from "./Choice.module.css";

interface Props<T> {
  label: string;
  value: T;
  options: { value: T; label: ReactNode }[];
  onChange: (value: T) => void;
  look?: "segments" | "pictures" | "tabs";
}

/** One of a few, as radio buttons that look like a switch, a row of pictures or tabs. */
export function Choice<T>({ label, value, options, onChange, look = "segments" }: Props<T>) {
  const name = useId();
  return (
    <fieldset className={css.choice}>
      <legend>{label}</legend>
      <div className={css[look]}>
        {options.map((option) => (
          <label key={String(option.value)}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
