import { useTranslation } from "react-i18next";
import { useLoaded } from "../../../api/useLoaded";
import { Loading, Notice } from "../../../ui/ErrorPage";
import { Builder } from "./armies/Builder";
import { Muster } from "./battle/BattleSetup";
import { CatalogueContext } from "./catalogue";
import { Editor } from "./fields/Editor";
import { armyDesk, fieldDesk } from "./files/FileStore";
import { loadCatalogue } from "./server";

const PAGES = new Map([
  ["muster", Muster],
  ["armies", Builder],
  ["fields", Editor],
]);

async function furnish() {
  const catalogue = await loadCatalogue();
  await Promise.all([armyDesk.survey(catalogue.ready), fieldDesk.survey(catalogue.battlefields)]);
  return catalogue;
}

/** Where a battle of Empire or Ultra is prepared. */
export default function WarRoom({ name }: { name: string }) {
  const { t } = useTranslation();
  const { value: catalogue, error } = useLoaded(furnish, "");
  const Page = PAGES.get(name);
  if (!Page) return <Notice text={t("error.no_page")} lasting />;
  if (error) return <Notice text={error.message} />;
  if (!catalogue) return <Loading />;
  return (
    <CatalogueContext value={catalogue}>
      <Page />
    </CatalogueContext>
  );
}
