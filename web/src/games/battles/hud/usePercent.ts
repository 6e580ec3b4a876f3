import { useTranslation } from "react-i18next";
import { clamp } from "../geometry";

/** What is not certain is never rounded to none or to all. */
export function usePercent(): (chance: number) => string {
  const { i18n } = useTranslation();
  const { format } = new Intl.NumberFormat(i18n.language, { style: "percent" });
  return (chance) => format(chance % 1 ? clamp(chance, 0.01, 0.99) : chance);
}
