import { useState } from "react";
import { useTranslation } from "react-i18next";
import { navigate } from "../../../browser/router";
import { useTable } from "../../../table/context";
import { Button } from "../../../ui/Button";
import { Buttons, Dialog } from "../../../ui/Dialog";
import type { TragicView } from "../view";
import { eliminationsOf } from "./eliminations";

/** Tells a player at this screen that the game goes on without them. */
export function OutNotice() {
  const { t } = useTranslation("tragic");
  const { state, log, mine, nameOf, isYou, say, curtainFor, playing } = useTable();
  const { sides } = state.view as TragicView;
  const out = mine.filter((seat) => sides[seat]?.out);
  const allOut = out.length === mine.length;
  // Friends who play on are not told again after a reload.
  const [told, setTold] = useState(allOut ? [] : out);
  const seat = out.findLast((seat) => !told.includes(seat));
  if (seat === undefined || state.result) return null;
  const fate = eliminationsOf(log).get(seat);
  const close = () => setTold(out);
  return (
    <Dialog
      // It opens afresh when the curtain falls, so as to be read before the screen is passed on.
      key={playing ? null : curtainFor}
      look="grand"
      title={t("out.title", { player: nameOf(seat), context: isYou(seat) ? "you" : undefined })}
      onClose={close}
    >
      <p>
        {fate && say(fate)} {t("out.text")}
      </p>
      <Buttons>
        <Button tone="gold" onClick={close} data-first>
          {t(allOut ? "out.watch" : "menu.play_on")}
        </Button>
        {allOut && <Button onClick={() => navigate("/")}>{t("menu.home")}</Button>}
      </Buttons>
    </Dialog>
  );
}
