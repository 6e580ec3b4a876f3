import { type CSSProperties, useState } from "react";
import { call } from "../app/api";
import { Button } from "../app/Button";
import { Buttons } from "../app/Dialog";
import { Icon } from "../app/Icon";
import { Alarm } from "../app/Page";
import { PictureButton } from "../app/PictureButton";
import { go } from "../app/router";
import { useAttempt } from "../app/useAttempt";
import { EMBLEMS } from "../games/emblems";
import { ownCards } from "./bench";
import { addingDeck } from "./changes";
import { useShop, useWords } from "./context";
import css from "./Sealed.module.css";
import shared from "./Workshop.module.css";

/** Opening boosters. Their cards are kept as a deck's pool from the moment that they are dealt. */
export function Sealed() {
  const t = useWords();
  const { game, info, faces, Card, bench, change } = useShop();
  const [packs, setPacks] = useState<string[][]>();
  const [opened, setOpened] = useState<number[]>([]);
  const { busy, failure, attempt } = useAttempt();

  async function deal() {
    const dealt = await call<string[][]>(
      `/workshop/${game}/boosters`,
      undefined,
      await ownCards(game),
    );
    const name = t("sealed.name", { number: bench.decks.filter(({ pool }) => pool).length + 1 });
    change(addingDeck({ name, format: info.sealed ?? "", main: [], side: [], pool: dealt.flat() }));
    setPacks(dealt);
  }

  if (!packs) {
    return (
      <main className={`${shared.panel} ${shared.narrow}`}>
        <p>{t("sealed.about")}</p>
        <Alarm text={failure} />
        <Buttons>
          <Button tone="gold" disabled={busy} onClick={() => attempt(deal)}>
            {t("sealed.deal")}
          </Button>
        </Buttons>
      </main>
    );
  }
  const last = opened.at(-1);
  const all = new Set(opened).size === packs.length;
  return (
    <main className={shared.panel}>
      <div className={css.packs}>
        {[...packs.keys()].map((number) => (
          <PictureButton
            key={number}
            says={t("sealed.pack", { number: number + 1 })}
            aria-pressed={number === last}
            data-open={opened.includes(number)}
            onClick={() => setOpened([...opened, number])}
          >
            <Icon outline={EMBLEMS[game] ?? ""} />
          </PictureButton>
        ))}
        <Button tone={all ? "gold" : "plain"} onClick={() => go(`/workshop/${game}/decks`)}>
          {t(all ? "sealed.build" : "sealed.skip")}
        </Button>
      </div>
      {last === undefined && <p className={shared.note}>{t("sealed.touch")}</p>}
      <ul key={last} className={css.cards}>
        {packs[last ?? -1]?.map((name, place) => {
          const face = faces.get(name);
          return (
            <li
              // biome-ignore lint/suspicious/noArrayIndexKey: a pack's cards never move
              key={place}
              style={{ "--place": place } as CSSProperties}
              data-rarity={face?.rarity}
            >
              {face && <Card face={face} />}
            </li>
          );
        })}
      </ul>
    </main>
  );
}
