import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { seatKeys, tablePath } from "../../api/seats";
import { useStored } from "../../browser/stored";
import { Share } from "../../table/multiplayer/Share";
import { Dialog } from "../../ui/Dialog";

/** Where the browser cannot store a seat, its player is told, and the address holds it. */
export function UnkeptSeat({ id }: { id: string }) {
  const { t } = useTranslation();
  const { token, invite } = useStored(seatKeys)[id] ?? {};
  const [told, setTold] = useState(false);
  const unkept = token !== undefined && seatKeys.unsaved && !(id in seatKeys.saved());
  useEffect(() => {
    if (unkept) history.replaceState(null, "", tablePath(id, { seat: token, invite }));
  }, [unkept, id, token, invite]);
  if (!unkept || told) return null;
  return (
    <Dialog title={t("share.unkept")} onClose={() => setTold(true)}>
      <p>{t("share.unkept_advice")}</p>
      <Share id={id} purpose="seat" />
    </Dialog>
  );
}
