import { useTranslation } from "react-i18next";
import { Choice } from "../../ui/Choice";

/** Whether friends see each other's deck lists while they play. */
export function ListsChoice({ open, onChange }: { open: boolean; onChange(open: boolean): void }) {
  const { t } = useTranslation();
  return (
    <Choice
      label={t("lists.title")}
      value={open}
      options={[false, true].map((value) => ({ value, label: t(`lists.open.${value}`) }))}
      onChange={onChange}
    />
  );
}
