import { useMutation } from "@tanstack/react-query";
import { type CSSProperties, useState } from "react";
import { call, messageOf } from "../api/client";
import { navigate } from "../browser/router";
import { emblemOf } from "../games/emblems";
import { Button } from "../ui/Button";
import { Buttons } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Alert } from "../ui/Page";
import { PictureButton } from "../ui/PictureButton";
import { addingDeck } from "./changes";
import { usePhrases, useWorkshop } from "./context";
import css from "./Sealed.module.css";
import { ownCards } from "./storage";
import shared from "./Workshop.module.css";

/** Opening boosters. Their cards are kept as a deck's pool from the moment that they are dealt. */
export function Sealed() {
  const t = usePhrases();
  const { game, info, faces, Card, workspace, change } = useWorkshop();
  const [packs, setPacks] = useState<string[][]>();
  const [opened, setOpened] = useState<number[]>([]);
  const { mutate, isPending, error } = useMutation({ mutationFn: deal });

  async function deal() {
    const dealt = await call<string[][]>(
      `/workshop/${game}/boosters`,
      undefined,
      await ownCards(game),
    );
    const name = t("sealed.name", {
      number: workspace.decks.filter(({ pool }) => pool).length + 1,
    });
    change(addingDeck({ name, format: info.sealed ?? "", main: [], side: [], pool: dealt.flat() }));
    setPacks(dealt);
  }

  if (!packs) {
    return (
      <main className={`${shared.panel} ${shared.narrow}`}>
        <p>{t("sealed.about")}</p>
        <Alert text={messageOf(error)} />
        <Buttons>
          <Button tone="gold" disabled={isPending} onClick={() => mutate()}>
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
            <Icon outline={emblemOf(game)} />
          </PictureButton>
        ))}
        <Button tone={all ? "gold" : "plain"} onClick={() => navigate(`/workshop/${game}/decks`)}>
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
