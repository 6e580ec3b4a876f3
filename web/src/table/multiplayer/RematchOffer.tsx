import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { TableState } from "../../api/client";
import { useRematchOffer } from "../../api/rematches";
import { Toast } from "../panels/Toast";
import { RematchButton } from "./RematchButton";

/** For a player who is looking over a finished game. */
export function RematchOffer({ table }: { table: TableState }) {
  const { t } = useTranslation();
  const offered = useRematchOffer(table);
  const [dismissed, setDismissed] = useState(false);
  if (!offered || dismissed) return null;
  return (
    <Toast text={t("result.rematch_offered")} onClose={() => setDismissed(true)}>
      <RematchButton table={table.id} offered />
    </Toast>
  );
}
