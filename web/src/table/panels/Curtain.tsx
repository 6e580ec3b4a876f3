import { useTranslation } from "react-i18next";
import { ignoreSecondTap } from "../../browser/secondTap";
import { Button } from "../../ui/Button";
import { Buttons, Dialog } from "../../ui/Dialog";
import { useTable } from "../context";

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
