import { useTranslation } from "react-i18next";
import { settings } from "../../browser/settings";
import { useStored } from "../../browser/stored";
import { Field } from "../../ui/Field";

const LONGEST = 30;

/** The name is remembered for the next table. */
export function NameField() {
  const { t } = useTranslation();
  const { name } = useStored(settings);
  return (
    <Field label={t("join.name")}>
      <input
        value={name}
        maxLength={LONGEST}
        autoComplete="nickname"
        onChange={({ target }) => settings.update((old) => ({ ...old, name: target.value }))}
      />
    </Field>
  );
}
