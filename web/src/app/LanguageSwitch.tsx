import { useTranslation } from "react-i18next";
import { Choice } from "./Choice";
import { LANGUAGES, type Language, language, switchTo } from "./language";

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
