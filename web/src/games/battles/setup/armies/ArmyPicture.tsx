import { useTranslation } from "react-i18next";
import { useDebouncedQuery } from "../../../../api/useDebouncedQuery";
import { localize } from "../../../../i18n/glossary";
import { Icon } from "../../../../ui/Icon";
import { useCatalogue } from "../catalogue";
import { armyFiles } from "../files/FileStore";
import { checkArmy } from "../server";
import css from "./ArmyPicture.module.css";
import { emblemOf, purchasesOf } from "./buying";

/** An army at a glance: a row of emblems for each thing in it. */
export function ArmyPicture({ text }: { text: string }) {
  const { t } = useTranslation("battles");
  const report = useDebouncedQuery("army", checkArmy, { text }).last?.answer;
  return (
    <span className={css.army}>
      {purchasesOf(useCatalogue(), armyFiles.outlines.of(text)).map(({ copies, ware }) => (
        <span key={ware.key} data-army={ware.army}>
          <Icon outline={emblemOf(ware)} />
          {copies > 1
            ? t("armies.copies", { count: copies, name: ware.name })
            : localize(ware.name)}
        </span>
      ))}
      {report && <b>{t("armies.points", { count: report.cost })}</b>}
    </span>
  );
}
