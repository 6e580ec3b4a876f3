import dice from "icon:rolling-dices";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { GameModule } from "../games";
import type { Schemas } from "./api";
import { Button } from "./Button";
import { Choice } from "./Choice";
import css from "./GameBox.module.css";
import { Icon } from "./Icon";
import { Link } from "./router";
import { sitDown } from "./seats";

const HOT_SEAT = "me";
const ANY_DECK = "";

/** One game on the shelf: its cover, and the choices that start it. */
export function GameBox({ info, module }: { info: Schemas["GameInfo"]; module: GameModule }) {
  const { t } = useTranslation(info.id);
  const defaults = Object.entries(info.options).map(([name, values]) => [name, values[0]]);
  const [options, setOptions] = useState<Record<string, unknown>>(Object.fromEntries(defaults));
  const [opponent, setOpponent] = useState("bot:medium");
  const [picked, setPicked] = useState([ANY_DECK, ANY_DECK]);
  const [starting, setStarting] = useState(false);
  const [failure, setFailure] = useState("");

  const decks = info.decks.filter((deck) => deck.format === options.format);
  const [own, theirs] = picked.map((name) => decks.find((deck) => deck.name === name));

  function start() {
    setStarting(true);
    const named = [own?.name ?? null, theirs?.name ?? null];
    sitDown({ game: info.id, options: { ...options, decks: named }, seats: ["me", opponent] })
      .catch((error: Error) => setFailure(error.message))
      .finally(() => setStarting(false));
  }

  return (
    <section className={css.box} aria-label={t("title")}>
      <div className={css.cover}>
        <module.Cover decks={info.decks} />
        <h2>{t("title")}</h2>
        <p>{t("blurb")}</p>
        <Link href={`/rules/${info.id}`}>{t("home.rules")}</Link>
      </div>
      <div className={css.setup}>
        <div className={css.start}>
          <Button tone="gold" onClick={start} disabled={starting}>
            {t("home.play")}
          </Button>
          <p role="status">{failure || t(`home.against.${opponent}`)}</p>
        </div>
        <Choice
          label={t("home.opponent")}
          value={opponent}
          options={[...info.bots.map((bot) => `bot:${bot}`), HOT_SEAT].map((value) => ({
            value,
            label: t(`opponent.${value}`),
          }))}
          onChange={setOpponent}
        />
        {decks.length > 0 && (
          <Choice
            look="pictures"
            label={t(opponent === HOT_SEAT ? "home.first_deck" : "home.your_deck")}
            value={own?.name ?? ANY_DECK}
            options={[undefined, ...decks].map((deck) => ({
              value: deck?.name ?? ANY_DECK,
              label: (
                <span className={css.deck}>
                  {deck?.leader ? <module.Picture face={deck.leader} /> : <Icon outline={dice} />}
                  <span>{deck?.title ?? t("home.any_deck")}</span>
                </span>
              ),
            }))}
            onChange={(name) => setPicked([name, theirs?.name ?? ANY_DECK])}
          />
        )}
        <p className={css.about}>{own?.about ?? t(`about.format.${options.format}`)}</p>
        <div className={css.more}>
          {Object.entries(info.options).map(([name, values]) => (
            <Choice
              key={name}
              label={t(`option.${name}`)}
              value={options[name]}
              options={values.map((value) => ({ value, label: t(`option.${name}.${value}`) }))}
              onChange={(value) => setOptions({ ...options, [name]: value })}
            />
          ))}
          {decks.length > 0 && (
            <label>
              {t(opponent === HOT_SEAT ? "home.second_deck" : "home.their_deck")}
              <select
                value={theirs?.name ?? ANY_DECK}
                onChange={(event) => setPicked([own?.name ?? ANY_DECK, event.target.value])}
              >
                <option value={ANY_DECK}>{t("home.any_deck")}</option>
                {decks.map((deck) => (
                  <option key={deck.name} value={deck.name}>
                    {deck.title}
                  </option>
                ))}
              </select>
            </label>
          )}
        </div>
      </div>
    </section>
  );
}
