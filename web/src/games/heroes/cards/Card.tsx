import emblem from "icon:crossed-axes";
import { memo } from "react";
import { useTranslation } from "react-i18next";
import type { Face } from "../../../api/client";
import { localize } from "../../../i18n/glossary";
import { CardArt } from "../../../table/cards/art";
import { CardText } from "../../../table/cards/CardText";
import { breadth, classesOf, costOf } from "../../../table/cards/faces";
import { Icon } from "../../../ui/Icon";
import { paint } from "./art";
import css from "./Card.module.css";
import { Gem } from "./Gem";
import { ELEMENT_ICONS, tintOf } from "./symbols";

const TEXT_BOX = { width: 84, height: 45, letter: 0.47 };

export function Picture({ face }: { face: Face }) {
  return <CardArt face={face} paint={paint} />;
}

/** A whole card, as wide as its parent. `cost` is what it costs now, if that may differ. */
export const Card = memo(function Card({ face, cost }: { face: Face; cost?: number }) {
  const { t } = useTranslation("heroes");
  const { strike, life } = face.stats;
  const name = localize(face.name);
  const nameSize = 185 / name.length / breadth(name);
  // Its numbers show that it is a creature, and leave room only for its classes.
  const kind = t(face.token ? "type.token" : `type.${face.type}`);
  const classes = classesOf(face);
  const type =
    classes && strike !== undefined ? classes : [kind, classes].filter(Boolean).join(" · ");
  const typeRoom = life === undefined ? 150 : 90;
  return (
    <span className={css.card} style={tintOf(face)}>
      <span className={css.frame} data-rarity={face.rarity}>
        <Picture face={face} />
        <span className={css.name} style={{ fontSize: `clamp(6cqw, ${nameSize}cqw, 10cqw)` }}>
          {name}
        </span>
        <CardText className={css.text} face={face} box={TEXT_BOX} />
        <span
          className={css.type}
          style={{ fontSize: `${Math.min(7, typeRoom / type.length)}cqw` }}
        >
          {type}
        </span>
      </span>
      <span className={css.elements}>
        {face.elements.map((element) => (
          <Icon key={element} outline={ELEMENT_ICONS[element] ?? ""} />
        ))}
      </span>
      {face.cost !== null && (
        <Gem kind="cost" value={costOf(face, cost)} better={face.cost - (cost ?? face.cost)} />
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
