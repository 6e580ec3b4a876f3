import { useTranslation } from "react-i18next";
import { Button } from "../../../../ui/Button";
import type { Ware } from "../server";
import css from "./Stepper.module.css";

interface Props {
  ware: Ware;
  copies: number;
  onChange(by: 1 | -1): void;
}

/** Buys one more, or one fewer. */
export function Stepper({ ware: { name, most }, copies, onChange }: Props) {
  const { t } = useTranslation("battles");
  return (
    <span className={css.stepper}>
      {copies > 0 && (
        <>
          <Button aria-label={t("armies.sell", { name })} onClick={() => onChange(-1)}>
            −
          </Button>
          <b>{copies}</b>
        </>
      )}
      <Button
        tone={copies > 0 ? "plain" : "gold"}
        aria-label={t("armies.buy", { name })}
        aria-disabled={copies >= most}
        title={copies >= most ? t("armies.most", { count: most }) : undefined}
        onClick={() => copies < most && onChange(1)}
      >
        {copies > 0 ? "+" : t("armies.enlist")}
      </Button>
    </span>
  );
}
