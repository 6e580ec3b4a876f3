import { useTranslation } from "react-i18next";
import { LANGUAGES, type Language, language, switchTo } from "../i18n/language";
import { Choice } from "./Choice";

export function LanguageSwitch() {
  const { t } = useTranslation();
  return (
    <Choice
      label={t("language")}
      value={language}
      options={(Object.keys(LANGUAGES) as Language[]).map((value) => ({
        value,
        label: <span lang={value}>{LANGUAGES[value]}</span>,
      }))}
      onChange={switchTo}
    />
  );
}
