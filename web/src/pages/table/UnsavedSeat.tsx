import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { savedSeats, tablePath } from "../../api/seats";
import { useStored } from "../../browser/stored";
import { Share } from "../../table/multiplayer/Share";
import { Dialog } from "../../ui/Dialog";

/** Where the browser cannot store a seat, its player is told, and the address holds it. */
export function UnsavedSeat({ id }: { id: string }) {
  const { t } = useTranslation();
  const { token, invite } = useStored(savedSeats)[id] ?? {};
  const [told, setTold] = useState(false);
  const unsaved = token !== undefined && savedSeats.unsaved && !(id in savedSeats.saved());
  useEffect(() => {
    if (unsaved) history.replaceState(null, "", tablePath(id, { seat: token, invite }));
  }, [unsaved, id, token, invite]);
  if (!unsaved || told) return null;
  return (
    <Dialog title={t("share.unkept")} onClose={() => setTold(true)}>
      <p>{t("share.unkept_advice")}</p>
      <Share id={id} purpose="seat" />
    </Dialog>
  );
}
