import menu from "icon:hamburger-menu";
import book from "icon:open-book";
import scroll from "icon:scroll-unfurled";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../app/Button";
import { Choice } from "../app/Choice";
import { Buttons, Dialog } from "../app/Dialog";
import { Icon } from "../app/Icon";
import { Rulebook } from "../app/Rules";
import { go } from "../app/router";
import { PACES, type Speed, settings } from "../app/settings";
import { useStored } from "../app/stored";
import { useTable } from "./context";
import { Log } from "./Log";
import css from "./Menu.module.css";

type Panel = "log" | "rules" | "menu" | "concede";

export function Menu() {
  const { state, mine, hotSeat, nameOf, concede, module } = useTable();
  const { t } = useTranslation(state.game);
  const { speed, sound } = useStored(settings);
  const [panel, setPanel] = useState<Panel | null>(null);
  const close = () => setPanel(null);

  function opener(name: Panel, label: string, outline: string) {
    return (
      <button type="button" data-panel={name} onClick={() => setPanel(name)}>
        <Icon outline={outline} />
        <span>{label}</span>
      </button>
    );
  }

  return (
    <>
      <nav className={css.menu}>
        {opener("log", t("table.log"), scroll)}
        {opener("rules", t("menu.rules"), book)}
        {opener("menu", t("menu.title"), menu)}
      </nav>
      {panel === "log" && (
        <Dialog title={t("table.log")} onClose={close}>
          <Log />
        </Dialog>
      )}
      {panel === "rules" && (
        <Dialog look="wide" title={t("menu.rules")} onClose={close}>
          <Rulebook game={state.game} />
        </Dialog>
      )}
      {panel === "menu" && (
        <Dialog title={t("menu.title")} onClose={close}>
          <Choice
            label={t("menu.speed")}
            value={speed}
            options={(Object.keys(PACES) as Speed[]).map((value) => ({
              value,
              label: t(`menu.speed.${value}`),
            }))}
            onChange={(speed) => settings.update((old) => ({ ...old, speed }))}
          />
          <Choice
            label={t("menu.sound")}
            value={sound}
            options={[true, false].map((value) => ({ value, label: t(`menu.sound.${value}`) }))}
            onChange={(sound) => settings.update((old) => ({ ...old, sound }))}
          />
          {module.Settings && <module.Settings />}
          <p className={css.keys}>{t("menu.keys")}</p>
          <Buttons>
            <Button onClick={() => go("/")}>{t("menu.home")}</Button>
            {mine.length > 0 && !state.result && (
              <Button tone="red" onClick={() => setPanel("concede")}>
                {t("menu.concede")}
              </Button>
            )}
          </Buttons>
        </Dialog>
      )}
      {panel === "concede" && (
        <Dialog title={t("menu.concede_title")} onClose={close}>
          <Buttons>
            <Button onClick={close} data-first>
              {t("menu.play_on")}
            </Button>
            {mine.map((seat) => (
              <Button
                key={seat}
                tone="red"
                onClick={() => {
                  concede(seat);
                  close();
                }}
              >
                {hotSeat ? t("menu.concede_as", { player: nameOf(seat) }) : t("menu.concede")}
              </Button>
            ))}
          </Buttons>
        </Dialog>
      )}
    </>
  );
}
