import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useTable } from "../../../../table/context";
import { Button } from "../../../../ui/Button";
import { Dialog } from "../../../../ui/Dialog";
import { useControls } from "../../controls/context";
import { Chip } from "./Chip";

/** The offers for prisoners that may be made in this turn. */
export function Exchanges() {
  const { t } = useTranslation("battles");
  const { say } = useTable();
  const { options, draft } = useControls();
  const [open, setOpen] = useState(false);
  const offers = options.filter(({ action: [verb] }) => verb === "ransom" || verb === "barter");
  if (offers.length === 0) return null;
  return (
    <>
      <Chip
        label={t("exchange.title")}
        note={t("exchange.count", { count: offers.length })}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog title={t("exchange.title")} onClose={() => setOpen(false)}>
          <p>{t("exchange.text")}</p>
          {offers.map(({ action, label }) => (
            <Button key={`${action}`} onClick={() => draft.commit(action)}>
              {say(label)}
            </Button>
          ))}
        </Dialog>
      )}
    </>
  );
}
