import { useGameTranslation, useTable } from "../../../table/context";
import { Dialog } from "../../../ui/Dialog";
import { PictureButton } from "../../../ui/PictureButton";
import { Sprite } from "../art/Sprite";
import { useControls } from "../controls";
import { cardName } from "../view";
import css from "./Crafting.module.css";
import { Chip, Chips, Tally } from "./Tally";

/** Every recipe, with those that can be made first, and what the others lack. */
export function Crafting() {
  const { t } = useGameTranslation();
  const { say } = useTable();
  const { view, near, offers, act, release } = useControls();
  const stock = view.players[near]?.loot.filter((card) => view.cards[card]?.kind === "material");
  const recipes = offers?.recipes.toSorted((a, b) => Number(!b.refusal) - Number(!a.refusal));

  return (
    <Dialog look="wide" title={t("craft.title")} onClose={release}>
      <div className={css.stock}>
        {stock?.length ? <Tally ids={stock} named /> : t("craft.no_materials")}
      </div>
      <div className={css.recipes}>
        {recipes?.map(({ card, needs, missing, refusal }, place) => (
          <PictureButton
            key={card}
            says={refusal ? say(refusal) : t("craft.make", { card: cardName(view, card) })}
            aria-disabled={refusal !== null}
            title={(refusal ? [refusal] : view.cards[card]?.text)?.map(say).join(" ")}
            data-first={place === 0 || undefined}
            onClick={() => act(["craft", card])}
          >
            <Sprite of={card} />
            <b>{cardName(view, card)}</b>
            <Chips>
              {needs.map((need) => {
                const count = missing.find((lack) => lack.card === need.card)?.count;
                const note = count ? t("craft.short", { count }) : undefined;
                return (
                  <Chip key={need.card} id={need.card} count={need.count} note={note} lacking />
                );
              })}
            </Chips>
          </PictureButton>
        ))}
      </div>
    </Dialog>
  );
}
