import moves from "icon:boot-prints";
import sword from "icon:broadsword";
import heart from "icon:hearts";
import { type CSSProperties, memo } from "react";
import { useTranslation } from "react-i18next";
import type { Face } from "../../../api/client";
import { localize } from "../../../i18n/glossary";
import { CardArt } from "../../../table/cards/art";
import { CardText } from "../../../table/cards/CardText";
import { classesOf } from "../../../table/cards/faces";
import { Icon } from "../../../ui/Icon";
import { paint } from "./art";
import css from "./Card.module.css";
import { Crystal } from "./Crystal";
import { ELEMENTS, metalOf, strikeOf, tintOf } from "./symbols";

const TEXT_BOX = { width: 89, height: 39, letter: 0.47 };

export function Picture({ face }: { face: Face }) {
  return <CardArt face={face} paint={paint} />;
}

/** A whole card, as wide as its parent. */
export const Card = memo(function Card({ face }: { face: Face }) {
  const { t } = useTranslation("berserk");
  const [element = ""] = face.elements;
  const emblem = ELEMENTS[element]?.outline;
  return (
    <span className={css.card} style={tintOf(element)} data-metal={metalOf(face)}>
      <span className={css.frame}>
        <Picture face={face} />
        <span
          className={css.name}
          style={{ "--letters": localize(face.name).length } as CSSProperties}
        >
          {localize(face.name)}
        </span>
        <span className={css.stats}>
          {face.type !== "creature" && <span>{t(`type.${face.type}`)}</span>}
          {Boolean(face.stats.life) && (
            <span>
              <Icon outline={heart} /> {face.stats.life}
            </span>
          )}
          {Boolean(face.stats.moves) && (
            <span>
              <Icon outline={moves} /> {face.stats.moves}
            </span>
          )}
          {face.type === "creature" && (
            <span>
              <Icon outline={sword} /> {strikeOf(face).join("-")}
            </span>
          )}
        </span>
        <CardText className={css.text} face={face} box={TEXT_BOX} />
      </span>
      <span className={css.cost}>
        <Crystal metal={metalOf(face)} value={face.cost ?? 0} />
      </span>
      {face.classes.length > 0 && <span className={css.classes}>{classesOf(face)}</span>}
      {emblem && <Icon className={css.element} outline={emblem} />}
    </span>
  );
});
