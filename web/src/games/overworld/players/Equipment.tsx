import { useGameTranslation } from "../../../table/context";
import { PictureButton } from "../../../ui/PictureButton";
import { Sprite } from "../art/Sprite";
import { useControls } from "../controls";
import { slotPiece } from "../gestures";
import { cardName, SLOTS, type Slot } from "../view";
import css from "./Equipment.module.css";
import { Meter } from "./Meter";

const GHOSTS = { weapon: "sword", armour: "armour", offhand: "shield" };
const MOST_RUNES = 3;

function Socket({ seat, slot }: { seat: number; slot: Slot }) {
  const { t } = useGameTranslation();
  const { view, offers, propsOf } = useControls();
  const item = view.players[seat]?.[slot];
  const offer = item && seat === view.asking?.seat ? offers?.slots[slot] : undefined;
  const books = item?.books ?? [];
  const facts = item
    ? [
        cardName(view, item.card),
        item.most_durability > 0 && t("item.durability", { ...item }),
        ...books.map((book) => cardName(view, book)),
      ]
    : [t("item.none")];
  return (
    <PictureButton
      className={css.socket}
      says={t("item.label", {
        slot: t(`slot.${slot}`),
        facts: facts.filter(Boolean).join(", "),
      })}
      data-enchanted={books.length > 0}
      {...propsOf(slotPiece(seat, slot), {
        about: { seat, slot },
        prefix: offer && ["slot", slot],
        refusal: offer?.refusal,
      })}
    >
      <Sprite of={item?.card ?? GHOSTS[slot]} className={item ? "" : css.ghost} />
      <span className={css.runes}>
        {books.slice(0, books.length > MOST_RUNES ? MOST_RUNES - 1 : MOST_RUNES).map((book) => (
          <Sprite key={book} of={[book]} />
        ))}
        {books.length > MOST_RUNES && `+${books.length - MOST_RUNES + 1}`}
      </span>
      {item && item.most_durability > 0 && (
        <Meter value={item.durability} most={item.most_durability} />
      )}
    </PictureButton>
  );
}

export function Equipment({ seat }: { seat: number }) {
  return (
    <div className={css.equipment}>
      {SLOTS.map((slot) => (
        <Socket key={slot} seat={seat} slot={slot} />
      ))}
    </div>
  );
}
