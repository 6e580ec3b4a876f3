import { useTranslation } from "react-i18next";
import { Field } from "../../app/Field";
import { settings } from "../../app/settings";
import { useStored } from "../../app/stored";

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
