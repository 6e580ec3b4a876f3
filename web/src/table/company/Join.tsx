import { useState } from "react";
import { useTranslation } from "react-i18next";
import { call, type Schemas, upload } from "../../app/api";
import { Button } from "../../app/Button";
import { Choice } from "../../app/Choice";
import { Buttons } from "../../app/Dialog";
import { local } from "../../app/glossary";
import { seatName } from "../../app/names";
import { Alarm, Page } from "../../app/Page";
import { keepKey } from "../../app/seats";
import { settings } from "../../app/settings";
import { useAttempt } from "../../app/useAttempt";
import { useLoaded } from "../../app/useLoaded";
import { benchOf, textOf } from "../../workshop/bench";
import type { Opened } from "../opening";
import css from "./Company.module.css";
import { NameField } from "./NameField";

/** One of the player's own has its text, which must be uploaded. */
type Offer = Schemas["DeckOffer"] & { text?: string };

const loadDecks = (id: string) => call<Offer[]>(`/tables/${id}/decks`);

function forgetLink(): void {
  history.replaceState(null, "", location.pathname);
}

/** What a friend sees on following an invitation. */
export function Join({
  opened,
  invite,
  onDone,
}: {
  opened: Opened;
  invite: string;
  onDone(): void;
}) {
  const { state, module } = opened;
  const { t } = useTranslation(state.game);
  const { value: bundled = [] } = useLoaded(loadDecks, state.id);
  const [choice, setChoice] = useState("");
  const { busy, failure, attempt } = useAttempt();
  const built = benchOf(state.game)
    .get()
    .decks.map((deck) => ({ title: deck.name, text: textOf(deck) }));
  const own = bundled.length > 0 ? (module.ownDecks?.() ?? built) : [];
  const offers: Offer[] = [
    ...bundled,
    ...own.map(({ title, text }, n) => ({ name: `own:${n}`, title, about: "", text })),
  ];
  const chosen = offers.find(({ name }) => name === choice);
  const seated = state.seats.flatMap(({ taken }, n) => (taken ? [seatName(state.seats, n)] : []));

  async function join() {
    const deck = chosen?.text ? await upload(state.game, "deck", chosen.text) : chosen?.name;
    const body = { invite, deck, name: settings.get().name.trim() || null };
    const { token } = await call<Schemas["Seated"]>(`/tables/${state.id}/join`, undefined, body);
    keepKey(state.id, token, invite);
    forgetLink();
    onDone();
  }

  return (
    <Page title={t("join.title", { game: t(`game.${state.game}`) })}>
      <p className={css.note}>
        {t("blurb")} {seated.length > 0 && t("join.with", { players: seated.join(", ") })}
      </p>
      {state.clocks?.[0] && <p>{t("join.clock", { count: Math.round(state.clocks[0] / 60) })}</p>}
      <form
        className={css.stack}
        onSubmit={(event) => {
          event.preventDefault();
          void attempt(join);
        }}
      >
        <NameField />
        {offers.length > 0 && (
          <Choice
            label={t("home.your_deck")}
            value={choice}
            options={[
              { value: "", label: t("home.any_deck") },
              ...offers.map(({ name, title }) => ({ value: name, label: local(title) })),
            ]}
            onChange={setChoice}
          />
        )}
        {chosen?.about && <p className={css.note}>{local(chosen.about)}</p>}
        <Alarm text={failure} />
        <Buttons>
          <Button type="submit" tone="gold" disabled={busy}>
            {t("join.sit")}
          </Button>
          <Watch onDone={onDone} />
        </Buttons>
      </form>
    </Page>
  );
}

export function Latecomer({ onDone }: { onDone(): void }) {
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
