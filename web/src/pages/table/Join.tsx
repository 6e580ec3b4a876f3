import { skipToken, useMutation, useQuery } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import { call, messageOf, type Schemas, upload } from "../../api/client";
import { seatName } from "../../api/seatNames";
import { savedSeats } from "../../api/seats";
import { useDebouncedQuery } from "../../api/useDebouncedQuery";
import { settings } from "../../browser/settings";
import { useStored } from "../../browser/stored";
import { localize } from "../../i18n/glossary";
import type { OpenedTable } from "../../table/live/openedTable";
import css from "../../table/multiplayer/Multiplayer.module.css";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Buttons } from "../../ui/Dialog";
import { Alert, Page } from "../../ui/Page";
import { relisted, sent, withTypedTexts } from "../../workshop/deckCards";
import { ByHandNote } from "../../workshop/published/ByHandNote";
import { workspaceOf } from "../../workshop/storage";
import type { Deck } from "../../workshop/workspace";
import { attemptKey, forgetLink, join } from "./joining";
import { NameField } from "./NameField";
import { TableCollection } from "./TableCollection";

/** One of the player's own is an army's text or a built deck, which must be uploaded. */
type Offer = Schemas["DeckOffer"] & { text?: string; deck?: Deck };

/** Only the host brings cards, so a built deck's are looked for among the table's. */
async function compare({ id, game, deck }: { id: string; game: string; deck?: Deck }) {
  if (!deck) return undefined;
  const { cards } = await sent(game, deck);
  const body = { text: withTypedTexts(deck, cards), cards };
  const path = `/tables/${id}/decks/compare`;
  const found = await call<Schemas["DeckComparison"]>(path, undefined, body);
  return { ...found, list: withTypedTexts(relisted(deck, found), cards) };
}

/** What a friend sees on following an invitation. */
export function Join({
  opened,
  invite,
  onDone,
}: {
  opened: OpenedTable;
  invite: string;
  onDone(): void;
}) {
  const { state, module } = opened;
  const { t } = useTranslation(state.game);
  const { data: bundled = [] } = useQuery({
    queryKey: ["decks", state.id],
    queryFn: () => call<Offer[]>(`/tables/${state.id}/decks`),
  });
  const [choice, setChoice] = useState("");
  const joining = useMutation({ mutationFn: sit });
  const { decks: built, rewordings } = useStored(workspaceOf(state.game));
  const { data: brought = [] } = useQuery({
    queryKey: ["own decks", state.game],
    queryFn: module.ownDecks ?? skipToken,
  });
  const own = module.ownDecks
    ? brought.map((army, n) => ({ ...army, name: `own:${n}` }))
    : built.map((deck) => ({ title: deck.name, name: `own:${deck.id}`, deck }));
  const offers: Offer[] = [
    ...bundled,
    ...(bundled.length > 0 ? own : []).map((offer) => ({ ...offer, about: "" })),
  ];
  const chosen = offers.find(({ name }) => name === choice);
  // The answer depends on the player's texts too, which another tab may change.
  const question = { id: state.id, game: state.game, deck: chosen?.deck, rewordings };
  const compared = useDebouncedQuery("deck comparison", compare, question);
  const visit = compared.fresh ? compared.last?.answer : undefined;
  const [other = "", missing = ""] = [visit?.other, visit?.missing].map((names) =>
    names?.map((name) => localize(name)).join(", "),
  );
  const byHand = missing ? [] : (visit?.by_hand ?? []);
  const barred = byHand.length > 0 && !state.options.by_hand;
  const unfit = chosen?.deck && (!visit || missing !== "" || barred);
  const seated = state.seats.flatMap(({ taken, free }, n) =>
    taken && !free ? [seatName(state.seats, n)] : [],
  );
  const seconds = state.clocks?.[state.seats.findIndex(({ free }) => free)];

  // Another tab may be the one to sit down.
  const sitting = state.id in useStored(savedSeats);
  const leave = useEffectEvent(() => {
    forgetLink();
    onDone();
  });
  useEffect(() => (sitting ? leave() : void attemptKey()), [sitting]);

  async function sit() {
    let deck = chosen?.name;
    if (chosen?.text) deck = await upload(state.game, "deck", chosen.text);
    if (chosen?.deck && visit) deck = await upload(state.game, "deck", visit.list);
    await join(state.id, { invite, deck, name: settings.get().name.trim() || null });
  }

  return (
    <Page title={t("join.title", { game: t(`game.${state.game}`) })}>
      <p className={css.note}>
        {t("blurb")} {seated.length > 0 && t("join.with", { players: seated.join(", ") })}
      </p>
      {seconds && <p>{t("join.clock", { count: Math.round(seconds / 60) })}</p>}
      {state.open_lists && <p>{t("lists.are_open")}</p>}
      {state.options.by_hand === true && <p>{t("by_hand.table")}</p>}
      {!state.view && Boolean(state.options.cards) && <TableCollection state={state} />}
      {state.view && <p>{t("join.late")}</p>}
      <form
        className={css.stack}
        onSubmit={(event) => {
          event.preventDefault();
          joining.mutate();
        }}
      >
        <NameField />
        {offers.length > 0 && (
          <Choice
            label={t("home.your_deck")}
            value={choice}
            options={[
              { value: "", label: t("home.any_deck") },
              ...offers.map(({ name, title }) => ({ value: name, label: localize(title) })),
            ]}
            onChange={setChoice}
          />
        )}
        {chosen?.about && <p className={css.note}>{localize(chosen.about)}</p>}
        {other && !missing && <p role="status">{t("join.other_cards", { names: other })}</p>}
        {byHand.length > 0 && !barred && <ByHandNote names={byHand} />}
        <Alert text={barred ? t("by_hand.barred", { names: byHand.join(", ") }) : ""} />
        <Alert
          text={
            missing
              ? t("join.missing_cards", { names: missing })
              : messageOf(joining.error) || compared.failure
          }
        />
        <Buttons>
          <Button type="submit" tone="gold" disabled={joining.isPending || unfit}>
            {t(other && !missing ? "join.sit_anyway" : "join.sit")}
          </Button>
          <Watch onDone={onDone} />
        </Buttons>
      </form>
    </Page>
  );
}

export function TableFull({ onDone }: { onDone(): void }) {
  const { t } = useTranslation();
  return (
    <Page title={t("join.full")}>
      <p className={css.note}>{t("join.full_advice")}</p>
      <Buttons>
        <Watch onDone={onDone} />
      </Buttons>
    </Page>
  );
}

function Watch({ onDone }: { onDone(): void }) {
  const { t } = useTranslation();
  function watch() {
    forgetLink();
    onDone();
  }
  return <Button onClick={watch}>{t("join.watch")}</Button>;
}
