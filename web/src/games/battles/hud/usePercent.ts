import { useTranslation } from "react-i18next";

export function usePercent(): (chance: number) => string {
  const { i18n } = useTranslation();
  return new Intl.NumberFormat(i18n.language, { style: "percent" }).format;
}
