import type { ReactNode } from "react";
import type { Message } from "../../../api/client";
import { localize } from "../../../i18n/glossary";
import { useGameTranslation, useTable } from "../../../table/context";
import { useTerms } from "../../../table/panels/terms";
import { adventurer } from "../art/looks";
import { Sprite } from "../art/Sprite";
import type { Look } from "../art/sheets";
import { GROUNDS } from "../art/terrain";
import { type Subject, useControls } from "../controls";
import { cellOfPiece } from "../gestures";
import { Challenge } from "../sheets/Challenge";
import { Chip, Chips, Tally } from "../sheets/Tally";
import { buildingAt, cardName, cellName, isOutside, type Slot, seatAt } from "../view";
import css from "./Details.module.css";

interface EntryProps {
  picture: string | Look;
  title?: string;
  note?: string;
  children?: ReactNode;
  /** The rulebook has no such word. */
  unlisted?: boolean;
}

function Entry({ picture, title, note, unlisted, children }: EntryProps) {
  useTerms(title && !unlisted ? [title] : []);
  return (
    <>
      <header>
        <Sprite of={picture} />
        <h2>{localize(title)}</h2>
        <small>{note}</small>
      </header>
      {children}
    </>
  );
}

function Sentences({ text = [] }: { text?: Message[] }) {
  const { say } = useTable();
  return text.length > 0 && <p>{text.map(say).join(" ")}</p>;
}

/** A line for each book on an item. */
function Books({ books }: { books: string[] }) {
  const { say } = useTable();
  const { cards } = useControls().view;
  return books.map((book) => (
    <p key={book} className={css.line}>
      <Sprite of={[book]} />
      <b data-magic>{localize(cards[book]?.name)}</b> {cards[book]?.text.map(say).join(" ")}
    </p>
  ));
}

function CardEntry({ card }: { card: string }) {
  const { t } = useGameTranslation();
  const { say } = useTable();
  const { view, near, offers } = useControls();
  const { name, kind, base = card, books = [], text } = view.cards[card] ?? {};
  const refusal = offers?.cards[card]?.refusal;
  return (
    <Entry picture={base} title={name} note={t(`kind.${kind}`)}>
      <Sentences text={text} />
      <Books books={books} />
      {view.players[near]?.loot.includes(card) && <p data-soft>{t("hand.face_up")}</p>}
      {refusal && <p data-alarm>{say(refusal)}</p>}
    </Entry>
  );
}

function SlotEntry({ seat, slot }: { seat: number; slot: Slot }) {
  const { t } = useGameTranslation();
  const { view } = useControls();
  const item = view.players[seat]?.[slot];
  if (!item) return <SeatEntry seat={seat} />;
  const note = item.most_durability ? t("item.durability", { ...item }) : t(`slot.${slot}`);
  return (
    <Entry picture={item.card} title={cardName(view, item.card)} note={note}>
      <Sentences text={view.cards[item.card]?.text} />
      <Books books={item.books} />
    </Entry>
  );
}

function SeatEntry({ seat }: { seat: number }) {
  const { t } = useGameTranslation();
  const { nameOf, say } = useTable();
  const { players, meanings } = useControls().view;
  const player = players[seat];
  if (!player) return null;
  const { hand_size, breath, most_breath, charge, effects, loot } = player;
  const note = t("player.explored", { count: player.explored });
  return (
    <Entry picture={adventurer(seat).look} title={nameOf(seat)} note={note} unlisted>
      <p>{t("player.hand", { count: hand_size })}</p>
      {loot.length > 0 && <Tally ids={loot} />}
      {charge !== "none" && <p>{t(`player.charge.${charge}`)}</p>}
      {breath < most_breath && <p>{t("player.breath", { count: breath })}</p>}
      {effects.map(({ effect, left }) => (
        <p key={effect} className={css.line}>
          <Sprite of={effect} />
          <b>{t("player.effect", { effect: t(`effect.${effect}`), count: left })}.</b>{" "}
          {meanings[effect] && say(meanings[effect])}
        </p>
      ))}
    </Entry>
  );
}

function MonsterEntry({ monster }: { monster: string }) {
  const { t } = useGameTranslation();
  const breed = useControls().view.monsters[monster];
  if (!breed) return null;
  const stats = (["health", "melee", "ranged", "speed"] as const).filter((stat) => breed[stat]);
  return (
    <Entry picture={monster} title={breed.name} note={breed.boss ? t("monster.boss") : ""}>
      <p>{stats.map((stat) => t(`monster.${stat}`, { count: breed[stat] })).join(" · ")}</p>
      <Sentences text={breed.text} />
      {breed.drop && (
        <Chips>
          <Chip id={breed.drop} count={1} named note={t("monster.drop")} />
        </Chips>
      )}
    </Entry>
  );
}

function CellEntry({ cell }: { cell: number }) {
  const { t } = useGameTranslation();
  const { view } = useControls();
  const building = buildingAt(view, cell);
  const seat = seatAt(view, cell);
  const biome = view.biomes[cell] ?? "";
  const [where, ground] = [cellName(view, cell), t(`biome.${biome}`)];
  if (seat !== undefined && (seat !== view.seat || (building?.explored ?? true))) {
    return <SeatEntry seat={seat} />;
  }
  const warning = isOutside(view, cell) && (
    <p data-alarm>{t("map.outside_costs", { count: view.border.damage })}</p>
  );
  if (!building) {
    return (
      <Entry picture={[GROUNDS[biome]?.scenery[0] ?? ""]} title={ground} note={where}>
        <p>{t(`ground.${biome}`, { climb: view.climb })}</p>
        {warning}
      </Entry>
    );
  }
  const site = view.sites[building.site];
  return (
    <Entry picture={building.site} title={site?.name} note={`${ground} · ${where}`}>
      {warning}
      {building.explored ? (
        <p>{t("site.emptied", { context: building.site })}</p>
      ) : (
        <Challenge challenge={building} />
      )}
    </Entry>
  );
}

function entryOf(subject: Subject): ReactNode {
  if ("cell" in subject) return <CellEntry cell={subject.cell} />;
  if ("card" in subject) return <CardEntry card={subject.card} />;
  if ("monster" in subject) return <MonsterEntry monster={subject.monster} />;
  const { seat, slot } = subject;
  return slot ? <SlotEntry seat={seat} slot={slot} /> : <SeatEntry seat={seat} />;
}

/** Whatever is being looked at. On a phone it covers the hand, so it shows only when asked for. */
export function Details() {
  const { t } = useGameTranslation();
  const { view, near, hovered, pinned, held, aiming, release } = useControls();
  const aimed = aiming.selection ? undefined : cellOfPiece(aiming.aimed);
  const asked = hovered ?? pinned ?? (aimed === undefined ? undefined : { cell: aimed });
  const here = view.fight ? undefined : buildingAt(view, view.players[near]?.cell);
  const underfoot = here && !here.explored ? { cell: here.cell } : undefined;
  const subject = asked ?? (held.card ? { card: held.card } : underfoot);
  return (
    <section className={css.details} aria-label={t("details.title")} data-asked={Boolean(asked)}>
      {subject ? (
        entryOf(subject)
      ) : (
        <Entry picture="map" title={t("details.title")} unlisted>
          <p data-soft>{t(view.fight ? "details.fight" : "details.map")}</p>
        </Entry>
      )}
      {pinned && (
        <button type="button" className={css.close} aria-label={t("close")} onClick={release}>
          ×
        </button>
      )}
    </section>
  );
}
