import back from "icon:anticlockwise-rotation";
import menu from "icon:hamburger-menu";
import bulb from "icon:light-bulb";
import book from "icon:open-book";
import scroll from "icon:scroll-unfurled";
import { useState } from "react";
import { navigate } from "../../browser/router";
import { PACES, type Speed, settings } from "../../browser/settings";
import { useStored } from "../../browser/stored";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Buttons, Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { LanguageSwitch } from "../../ui/LanguageSwitch";
import { Hint } from "../coach/Hint";
import { useGameTranslation, useTable } from "../context";
import { People } from "../multiplayer/People";
import { type Purpose, Share } from "../multiplayer/Share";
import { hasRulebook } from "../rulebooks";
import { Log } from "./Log";
import css from "./Menu.module.css";
import { Rulebook } from "./Rulebook";
import { lastTerms } from "./terms";

type Panel = "hint" | "log" | "rules" | "menu" | "concede" | "people" | Purpose;

function wordless(panel: string, label: string) {
  return { "data-panel": panel, "aria-label": label, title: label };
}

export function Menu() {
  const { t } = useGameTranslation();
  const table = useTable();
  const { state, mine, hotSeat, nameOf, concede, module, replaying, lesson } = table;
  const { speed, sound } = useStored(settings);
  const [panel, setPanel] = useState<Panel | null>(null);
  const playing = mine.filter((seat) => !(state.view && module.isOut?.(state.view, seat)));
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
        {mine.length > 0 && !state.result && (
          <>
            <button
              type="button"
              {...wordless("undo", t("undo.title"))}
              disabled={table.playing || !table.connected}
              onClick={() => table.ask("undo", { step: state.step })}
            >
              <Icon outline={back} />
            </button>
            {lesson?.hints !== false && (
              <button
                type="button"
                {...wordless("hint", t("coach.hint"))}
                onClick={() => setPanel("hint")}
              >
                <Icon outline={bulb} />
              </button>
            )}
          </>
        )}
        {opener("log", t("table.log"), scroll)}
        {hasRulebook(state.game) && opener("rules", t("menu.rules"), book)}
        {opener("menu", t("menu.title"), menu)}
      </nav>
      {panel === "hint" && <Hint onClose={close} />}
      {panel === "log" && (
        <Dialog title={t("table.log")} onClose={close}>
          <Log />
        </Dialog>
      )}
      {panel === "rules" && (
        <Dialog look="wide" title={t("menu.rules")} onClose={close}>
          <Rulebook game={state.game} terms={lastTerms()} />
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
          <LanguageSwitch />
          {module.Settings && <module.Settings />}
          <p className={css.keys}>{t("menu.keys")}</p>
          {!replaying && !lesson && (
            <Buttons>
              <Button onClick={() => setPanel("people")}>{t("people.title")}</Button>
              <Button onClick={() => navigate(`/replay/${state.id}`)}>{t("review.open")}</Button>
              <Button onClick={() => setPanel("watch")}>{t("share.title.watch")}</Button>
              {mine.length > 0 && (
                <Button onClick={() => setPanel("seat")}>{t("share.title.seat")}</Button>
              )}
            </Buttons>
          )}
          <Buttons>
            <Button onClick={() => navigate("/")}>{t("menu.home")}</Button>
            {playing.length > 0 && !state.result && (
              <Button tone="red" onClick={() => setPanel("concede")}>
                {t("menu.concede")}
              </Button>
            )}
          </Buttons>
        </Dialog>
      )}
      {panel === "people" && (
        <Dialog title={t("people.title")} onClose={close}>
          <People live={table} />
        </Dialog>
      )}
      {(panel === "seat" || panel === "watch") && (
        <Dialog title={t(`share.title.${panel}`)} onClose={close}>
          <Share id={state.id} purpose={panel} />
        </Dialog>
      )}
      {panel === "concede" && (
        <Dialog title={t("menu.concede_title")} onClose={close}>
          <Buttons>
            <Button onClick={close} data-first>
              {t("menu.play_on")}
            </Button>
            {playing.map((seat) => (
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
