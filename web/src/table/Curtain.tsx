import { useTranslation } from "react-i18next";
import { Button } from "../app/Button";
import { Buttons, Dialog } from "../app/Dialog";
import { ignoreSecondTap } from "../app/secondTap";
import { useTable } from "./context";

/** The screen between two players who share one. */
export function Curtain({ seat }: { seat: number }) {
  const { t } = useTranslation();
  const { nameOf, liftCurtain } = useTable();
  function lift() {
    ignoreSecondTap();
    liftCurtain(seat);
  }
  return (
    <Dialog look="opaque" title={t("curtain.title", { player: nameOf(seat) })}>
      <p>{t("curtain.text")}</p>
      <Buttons>
        <Button tone="gold" onClick={lift}>
          {t("curtain.lift")}
        </Button>
      </Buttons>
    </Dialog>
  );
}
