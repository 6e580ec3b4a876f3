import { useTranslation } from "react-i18next";
import { Loading, Notice } from "../../../app/Notice";
import { useLoaded } from "../../../app/useLoaded";
import { Builder } from "./armies/Builder";
import { CatalogueContext } from "./catalogue";
import { armyDesk, fieldDesk } from "./desk/desk";
import { Editor } from "./fields/Editor";
import { Muster } from "./muster/Muster";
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
