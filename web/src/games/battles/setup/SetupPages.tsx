import { useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { messageOf } from "../../../api/client";
import { ErrorPage, Loading } from "../../../ui/ErrorPage";
import { Builder } from "./armies/Builder";
import { BattleSetup } from "./battle/BattleSetup";
import { CatalogueContext } from "./catalogue";
import { Editor } from "./fields/Editor";
import { armyFiles, fieldFiles } from "./files/FileStore";
import { loadCatalogue } from "./server";

const PAGES = new Map([
  ["muster", BattleSetup],
  ["armies", Builder],
  ["fields", Editor],
]);

async function loadSetup() {
  const catalogue = await loadCatalogue();
  await Promise.all([
    armyFiles.readAll(catalogue.ready),
    fieldFiles.readAll(catalogue.battlefields),
  ]);
  return catalogue;
}

/** The pages where a battle of Empire or Ultra is set up. */
export default function SetupPages({ name }: { name: string }) {
  const { t } = useTranslation();
  const { data: catalogue, error } = useQuery({ queryKey: ["battles setup"], queryFn: loadSetup });
  const Page = PAGES.get(name);
  if (!Page) return <ErrorPage text={t("error.no_page")} lasting />;
  if (error) return <ErrorPage text={messageOf(error)} />;
  if (!catalogue) return <Loading />;
  return (
    <CatalogueContext value={catalogue}>
      <Page />
    </CatalogueContext>
  );
}
