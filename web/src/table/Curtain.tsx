import { useTranslation } from "react-i18next";
import { Button } from "../app/Button";
import { Buttons, Dialog } from "../app/Dialog";
import { useTable } from "./context";

/** The screen between two players who share one. */
export function Curtain({ seat }: { seat: number }) {
  const { t } = useTranslation();
  const { nameOf, liftCurtain } = useTable();
  return (
    <Dialog look="opaque" title={t("curtain.title", { player: nameOf(seat) })}>
      <p>{t("curtain.text")}</p>
      <Buttons>
        <Button tone="gold" onClick={() => liftCurtain(seat)}>
          {t("curtain.lift")}
        </Button>
      </Buttons>
    </Dialog>
  );
}
