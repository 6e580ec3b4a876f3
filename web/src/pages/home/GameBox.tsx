import anvil from "icon:anvil";
import dice from "icon:rolling-dices";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Schemas } from "../../api/client";
import { messageOf } from "../../api/client";
import { createTable } from "../../api/seats";
import { Link, navigate } from "../../browser/router";
import { useStored } from "../../browser/stored";
import { localize } from "../../i18n/glossary";
import type { GameModule } from "../../table/gameModule";
import { hasRulebook } from "../../table/rulebooks";
import { ClockChoice, clockFor } from "../../table/setup/ClockChoice";
import { ListsChoice } from "../../table/setup/ListsChoice";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Select } from "../../ui/Field";
import { Icon } from "../../ui/Icon";
import { Alert } from "../../ui/Page";
import { forOneTable, fromCollection } from "../../workshop/deckCards";
import { ByHandNote } from "../../workshop/published/ByHandNote";
import { useCollections, useReading } from "../../workshop/published/collections";
import { Reading } from "../../workshop/published/Reading";
import { useByHand } from "../../workshop/published/useByHand";
import { workspaceOf } from "../../workshop/storage";
import type { Deck } from "../../workshop/workspace";
import css from "./GameBox.module.css";

const HOT_SEAT = "me";
const FRIEND = "friend";
const ANY_DECK = "";
const BY_HAND = "by_hand";

/** One game on the home page: its cover, and the choices that start it. */
export function GameBox({ info, module }: { info: Schemas["GameInfo"]; module: GameModule }) {
  const { t } = useTranslation(info.id);
  const [chosen, setChosen] = useState<Record<string, unknown>>({});
  const [opponent, setOpponent] = useState("bot:medium");
  const [picked, setPicked] = useState<Record<number, string>>({});
  const [exceptions, setExceptions] = useState<Record<number, string>>({});
  // A collection's name, or else whether the player's own cards join the bundled ones.
  const [pool, setPool] = useState<string | boolean>(false);
  const [guestByHand, setGuestByHand] = useState(true);
  const [openLists, setOpenLists] = useState(false);
  const starting = useMutation({ mutationFn: start });

  const options: Record<string, unknown> = {};
  const homeOptions = Object.entries(info.options).filter(
    ([name]) => name !== BY_HAND && (module.homeOptions?.includes(name) ?? true),
  );
  const offered = homeOptions.map(([name, all]) => {
    const values = all.filter((value) => module.isCompatible?.(name, value, options) ?? true);
    options[name] = values.find((value) => value === chosen[name]) ?? values[0];
    return { name, values };
  });
  const barred = Object.entries(info.barred).some(([name, values]) =>
    values.some((value) => value === options[name]),
  );
  const seats = Array.from({ length: Number(options.players ?? 2) }, (_, seat) =>
    seat === 0 ? "me" : (Number(options.players) > 2 && exceptions[seat]) || opponent,
  );
  const others = [...seats.keys()].slice(1);
  const opponents = [...info.bots.map((bot) => `bot:${bot}`), FRIEND, HOT_SEAT];
  const bundled = module.deckless?.(options) ? [] : info.decks;
  const workspace = useStored(workspaceOf(info.id));
  const built = workspace.decks.map((deck) => ({
    name: deck.id,
    title: deck.name,
    format: deck.format,
    about: t("home.own_deck"),
    cover: undefined,
    deck,
  }));
  const decks = [...bundled, ...(bundled.length > 0 ? built : [])].filter(
    ({ format }) => format === (options.format ?? format),
  );
  const { collections } = useCollections(info.id);
  const collection = typeof pool === "string" ? pool : undefined;
  const dealt = seats.map((player, seat) => {
    const one = player === FRIEND ? undefined : decks.find(({ name }) => name === picked[seat]);
    return one && "deck" in one && one.deck.collection !== collection ? undefined : one;
  });
  const [own] = dealt;
  const builtBySeat = dealt.map((one) => (one && "deck" in one ? one.deck : undefined));
  const { progress } = useReading(info.id, collections.find(({ name }) => name === pool)?.id);
  const byHand = useByHand(info.id, builtBySeat);
  const heldBy = (bots: boolean) => [
    ...new Set(byHand.names?.filter((_, seat) => seats[seat]?.startsWith("bot:") === bots).flat()),
  ];
  const [peoples, bots] = [heldBy(false), heldBy(true)];
  const asksByHand = collection !== undefined && seats.includes(FRIEND) && peoples.length === 0;
  const pools = [
    ...[false, ...(workspace.cards.length > 0 ? [true] : [])].map((value) => ({
      value,
      label: t(`home.cards.${value}`),
    })),
    ...collections.map(({ name }) => ({
      value: name,
      label: <span className={css.pool}>{name}</span>,
    })),
  ];
  // Sealed and drafted cards are secret from all.
  const listed = bundled.some(({ format }) => format === (options.format ?? format));
  const listsMatter =
    listed && others.some((seat) => [FRIEND, HOT_SEAT].includes(seats[seat] ?? ""));
  const botsKnowLists = listed && seats.some((player) => /^bot:(?!random)/.test(player));

  function deckLabel(seat: number): string {
    const hotSeat = seats.lastIndexOf(HOT_SEAT) > 0;
    if (!hotSeat && seat === 0) return t("home.your_deck");
    if (!hotSeat && seats.length === 2) return t("home.their_deck");
    const player = t(seats[seat] === HOT_SEAT ? "seat.numbered" : "seat.numbered_bot", {
      number: seat + 1,
    });
    return t("home.seat_deck", { player });
  }

  /** A built deck brings the cards that it is made from. */
  function pick(seat: number, name: string) {
    const deck = built.find((one) => one.name === name)?.deck;
    if (deck && deck.collection !== collection) setPool(deck.collection ?? false);
    setPicked({ ...picked, [seat]: name });
  }

  async function bring(mine: Deck[]) {
    if (collection) return fromCollection(info.id, collection, mine);
    return pool || mine.length > 0 ? forOneTable(info.id, mine) : undefined;
  }

  async function start() {
    const mine = builtBySeat.filter((deck) => deck !== undefined);
    const brought = await bring(mine);
    const allowed = (peoples.length > 0 || (asksByHand && guestByHand)) && { [BY_HAND]: true };
    const ids = dealt.map((one) =>
      one && "deck" in one ? brought?.decks[mine.indexOf(one.deck)] : (one?.name ?? null),
    );
    const named = bundled.length > 0 && { decks: ids };
    return createTable({
      game: info.id,
      options: { ...options, ...named, ...allowed, cards: brought?.cards },
      seats,
      clock: clockFor(seats),
      open_lists: listsMatter && openLists,
    });
  }

  return (
    <section className={css.box} aria-label={t(`game.${info.id}`)}>
      <div className={css.cover}>
        <module.Cover decks={info.decks} />
        <h2>{t(`game.${info.id}`)}</h2>
        <p>{t("blurb")}</p>
        {!module.plain && (
          <Button onClick={() => navigate(`/learn/${info.id}/start`)}>{t("home.learn")}</Button>
        )}
        <nav aria-label={t(`game.${info.id}`)}>
          {hasRulebook(info.id) && <Link href={`/rules/${info.id}`}>{t("home.rules")}</Link>}
          {!module.plain && info.decks.length > 0 && (
            <Link href={`/learn/${info.id}`}>{t("school.puzzles")}</Link>
          )}
        </nav>
      </div>
      <div className={css.setup}>
        <div className={css.start}>
          <Button
            tone="gold"
            onClick={() => starting.mutate()}
            disabled={
              starting.isPending || barred || !(byHand.names || byHand.failure) || bots.length > 0
            }
          >
            {t("home.play")}
          </Button>
          <p role="status">
            {barred
              ? t("barred")
              : messageOf(starting.error) ||
                `${t(`home.against.${opponent}`)} ${botsKnowLists ? t("lists.bots") : ""}`}
          </p>
          {module.SetupLink && !barred && <module.SetupLink options={{ ...options, opponent }} />}
        </div>
        {progress && !progress.ready && <Reading progress={progress} />}
        {peoples.length > 0 && <ByHandNote names={peoples} />}
        <Alert
          text={bots.length > 0 ? t("by_hand.no_bot", { names: bots.join(", ") }) : byHand.failure}
        />
        <Choice
          label={t("home.opponent")}
          value={opponent}
          options={opponents.map((value) => ({
            value,
            label: t(`opponent.${value}`),
          }))}
          onChange={(value) => {
            setOpponent(value);
            setExceptions({});
          }}
        />
        {decks.length > 0 && (
          <Choice
            look="pictures"
            label={deckLabel(0)}
            value={own?.name ?? ANY_DECK}
            options={[undefined, ...decks].map((deck) => ({
              value: deck?.name ?? ANY_DECK,
              label: (
                <span className={css.deck}>
                  {deck?.cover && module.Picture ? (
                    <module.Picture face={deck.cover} />
                  ) : (
                    <Icon outline={deck ? anvil : dice} />
                  )}
                  <span>{deck ? localize(deck.title) : t("home.any_deck")}</span>
                </span>
              ),
            }))}
            onChange={(name) => pick(0, name)}
          />
        )}
        <p className={css.about}>{own ? localize(own.about) : module.about(options)}</p>
        <div className={css.more} data-many={Object.keys(info.options).length > 2}>
          {offered.map(({ name, values }) => (
            <Choice
              key={name}
              label={t(`option.${name}`)}
              value={options[name]}
              options={values.map((value) => ({ value, label: t(`option.${name}.${value}`) }))}
              onChange={(value) => setChosen({ ...chosen, [name]: value })}
            />
          ))}
          {pools.length > 1 && (
            <Choice<string | boolean>
              label={t("home.cards")}
              value={pool}
              options={pools}
              onChange={setPool}
            />
          )}
          {asksByHand && (
            <Choice
              label={t("by_hand.label")}
              value={guestByHand}
              options={[true, false].map((value) => ({ value, label: t(`by_hand.${value}`) }))}
              onChange={setGuestByHand}
            />
          )}
          {seats.includes(FRIEND) && <ClockChoice />}
          {listsMatter && <ListsChoice open={openLists} onChange={setOpenLists} />}
          {others.length > 1 &&
            others.map((seat) => (
              <Select
                key={seat}
                label={t("seat.numbered", { number: seat + 1 })}
                value={seats[seat] ?? opponent}
                options={opponents.map((value) => ({ value, label: t(`player.${value}`) }))}
                onChange={(value) => setExceptions({ ...exceptions, [seat]: value })}
              />
            ))}
          {others
            .filter((seat) => decks.length > 0 && seats[seat] !== FRIEND)
            .map((seat) => (
              <Select
                key={seat}
                label={deckLabel(seat)}
                value={dealt[seat]?.name ?? ANY_DECK}
                options={[
                  { value: ANY_DECK, label: t("home.any_deck") },
                  ...decks.map(({ name, title }) => ({ value: name, label: localize(title) })),
                ]}
                onChange={(name) => pick(seat, name)}
              />
            ))}
        </div>
      </div>
    </section>
  );
}
