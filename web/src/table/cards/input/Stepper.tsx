import { Button } from "../../../ui/Button";
import { useGameTranslation } from "../../context";
import css from "./Stepper.module.css";

interface Props {
  /** In rising order. */
  numbers: number[];
  value: number;
  onChange(value: number): void;
}

/** One of some numbers. A button at the end of its range keeps the focus. */
export function Stepper({ numbers, value, onChange }: Props) {
  const { t } = useGameTranslation();
  const step = (by: number, sign: string, label: string) => {
    const next = numbers[numbers.indexOf(value) + by];
    return (
      <Button
        data-live
        data-repeats
        aria-label={label}
        aria-disabled={next === undefined}
        onClick={() => onChange(next ?? value)}
      >
        {sign}
      </Button>
    );
  };
  return (
    <div className={css.stepper}>
      {step(-1, "−", t("number.less"))}
      <output aria-label={t("number.chosen")}>{value}</output>
      {step(1, "+", t("number.more"))}
    </div>
  );
}
