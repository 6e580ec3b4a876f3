import emblem from "icon:radioactive";
import { memo } from "react";
import { useTranslation } from "react-i18next";
import type { Face } from "../../../api/client";
import { localize } from "../../../i18n/glossary";
import { CardArt } from "../../../table/cards/art";
import { CardText } from "../../../table/cards/CardText";
import { classesOf, costOf, fitted } from "../../../table/cards/faces";
import { Icon } from "../../../ui/Icon";
import { STATS } from "../view";
import { paint } from "./art";
import css from "./Card.module.css";
import { tintOf, typeOf } from "./symbols";

const TEXT_BOX = { width: 84, height: 36, letter: 0.5 };

export function Picture({ face }: { face: Face }) {
  return <CardArt face={face} paint={paint} />;
}

/** A whole card: a riveted plate with a picture and a small screen. */
export const Card = memo(function Card({ face, cost }: { face: Face; cost?: number }) {
  const { t } = useTranslation("tragic");
  const price = cost ?? face.cost;
  const type = t(face.token ? "type.token" : `type.${face.type}`);
  const classes = classesOf(face);
  const line = [face.legendary ? t("type.legendary", { type }) : type, classes]
    .filter(Boolean)
    .join(" · ");
  const name = localize(face.name);
  const longest = Math.max(...name.split(/ |(?<=-)/).map((word) => word.length));
  const nameSize = Math.min(10.5, 105 / longest, Math.max(115 / name.length, 7.6));
  return (
    <span className={css.card} style={tintOf(face)}>
      <span className={css.frame} data-rarity={face.rarity}>
        <span className={css.head}>
          {face.cost === null ? (
            <Icon className={css.emblem} outline={typeOf(face).emblem} />
          ) : (
            <span className={css.cost} data-better={Math.sign(face.cost - Number(price))}>
              <span style={fitted(costOf(face, cost))}>{costOf(face, cost)}</span>
            </span>
          )}
          <span className={css.name} style={{ fontSize: `${nameSize}cqw` }}>
            {name}
          </span>
        </span>
        <Picture face={face} />
        <span
          className={css.type}
          style={classes ? { fontSize: `${Math.min(5.8, 108 / line.length)}cqw` } : undefined}
        >
          {line}
        </span>
        {face.paragraphs.length > 0 && <CardText className={css.text} face={face} box={TEXT_BOX} />}
        {face.paragraphs.length === 0 && face.output > 0 && (
          <span className={css.output}>{t("card.output", { ap: face.output })}</span>
        )}
        {"st" in face.stats && (
          <span className={css.stats}>
            {STATS.map((stat) => (
              <span key={stat}>
                <small>{t(`stat.${stat}`)}</small>
                {face.stats[stat]}
              </span>
            ))}
          </span>
        )}
      </span>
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
