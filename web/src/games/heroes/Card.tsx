import emblem from "icon:crossed-axes";
import { type CSSProperties, memo } from "react";
import { useTranslation } from "react-i18next";
import type { Face } from "../../app/api";
import { Icon } from "../../app/Icon";
import { pictureOf } from "./art";
import css from "./Card.module.css";
import { Gem } from "./Gem";
import { ELEMENT_ICONS, tintOf } from "./symbols";

export function Picture({ face }: { face: Face }) {
  return <img src={pictureOf(face)} alt="" draggable={false} />;
}

/** A whole card, as wide as its parent. `cost` is what it costs now, if that may differ. */
export const Card = memo(function Card({ face, cost }: { face: Face; cost?: number }) {
  const { t } = useTranslation("heroes");
  const { strike, life } = face.stats;
  return (
    <span className={css.card} style={tintOf(face)}>
      <span className={css.frame} data-rarity={face.rarity}>
        <Picture face={face} />
        <span
          className={css.name}
          style={{ fontSize: `clamp(7cqw, ${185 / face.name.length}cqw, 10cqw)` }}
        >
          {face.name}
        </span>
        <span className={css.text} style={textSize(face.paragraphs)}>
          {face.paragraphs.map((paragraph) => (
            <span key={paragraph}>{emphasised(paragraph, face.keywords)}</span>
          ))}
        </span>
        <span className={css.type}>{t(face.token ? "type.token" : `type.${face.type}`)}</span>
      </span>
      <span className={css.elements}>
        {face.elements.map((element) => (
          <Icon key={element} outline={ELEMENT_ICONS[element] ?? ""} />
        ))}
      </span>
      {face.cost !== null && (
        <Gem kind="cost" value={cost ?? face.cost} better={face.cost - (cost ?? face.cost)} />
      )}
      {strike !== undefined && <Gem kind="strike" value={strike} />}
      {life !== undefined && <Gem kind="life" value={life} />}
    </span>
  );
});

export function CardBack() {
  return (
    <span className={css.card}>
      <span className={css.back}>
        <Icon outline={emblem} />
      </span>
    </span>
  );
}

/** The largest type that fits the text box, which is about 84 by 44 hundredths of the card's width. */
function textSize(paragraphs: string[]): CSSProperties {
  const height = (size: number) =>
    paragraphs.reduce(
      (sum, { length }) => sum + 1 + Math.ceil((length * size * 0.47) / 84) * size * 1.04,
      0,
    );
  let size = 9.6;
  while (size > 3 && height(size) > 45) size -= 0.2;
  return { fontSize: `${size}cqw` };
}

function emphasised(paragraph: string, keywords: string[]) {
  if (keywords.length === 0) return paragraph;
  const parts = paragraph.split(new RegExp(`((?:${keywords.join("|")})(?: \\d+)?)`));
  // biome-ignore lint/suspicious/noArrayIndexKey: the parts of one sentence never move
  return parts.map((part, place) => (place % 2 ? <b key={place}>{part}</b> : part));
}
