import { useGameTranslation, useTable } from "../../../table/context";
import { PictureButton } from "../../../ui/PictureButton";
import { Sprite } from "../art/Sprite";
import { useControls } from "../controls";
import { cardPiece } from "../gestures";
import { cardName, tally } from "../view";
import { Card } from "./Card";
import css from "./Hand.module.css";

/** Cards are laid out by kind, in this order. Equipment, which is not listed, comes first. */
const KINDS = ["attack", "defence", "arrow", "tool", "pearl", "drink", "book", "food", "material"];

export function Hand() {
  const { t } = useGameTranslation();
  const { viewer } = useTable();
  const { view, near, offers, propsOf } = useControls();
  const { hand, hand_size = 0, loot = [] } = view.players[near] ?? {};
  const hidden = viewer === near ? hand : null;
  const rank = (card: string) => KINDS.indexOf(view.cards[card]?.kind ?? "");
  const stacks = tally([...(hidden ?? []), ...loot]).sort(
    ([one], [other]) => rank(one) - rank(other) || one.localeCompare(other),
  );

  return (
    <section className={css.hand} aria-label={t("hand.title")} data-asked={offers !== null}>
      {stacks.map(([card, count]) => (
        <PictureButton
          key={card}
          data-card={card}
          says={t("hand.card", { card: cardName(view, card), count })}
          {...propsOf(cardPiece(view, card), {
            about: { card },
            prefix: ["card", card],
            refusal: offers?.cards[card]?.refusal,
          })}
        >
          <Card card={card} count={count} />
        </PictureButton>
      ))}
      {!hidden && hand_size > 0 && (
        <p>
          <Sprite of="cards" /> {t("player.hand", { count: hand_size })}
        </p>
      )}
      {stacks.length === 0 && hand_size === 0 && <p>{t("hand.empty")}</p>}
    </section>
  );
}
