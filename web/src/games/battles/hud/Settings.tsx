import { useTranslation } from "react-i18next";
import { useStored } from "../../../browser/stored";
import { Choice } from "../../../ui/Choice";
import { useWebgl } from "../field/webgl";
import { preferences } from "../preferences";

export function Settings() {
  const { t } = useTranslation("battles");
  const chosen = useStored(preferences);
  const works = useWebgl();

  function choice(name: keyof typeof chosen, values: boolean[]) {
    return (
      <Choice
        label={t(`setting.${name}`)}
        value={chosen[name]}
        options={values.map((value) => ({ value, label: t(`setting.${name}.${value}`) }))}
        onChange={(value) => preferences.update((old) => ({ ...old, [name]: value }))}
      />
    );
  }

  return (
    <>
      {works ? choice("flat", [false, true]) : <p>{t("setting.no_webgl")}</p>}
      {choice("follow", [true, false])}
    </>
  );
}
