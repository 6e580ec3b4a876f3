import closed from "icon:clockwise-rotation";
import poison from "icon:drop";
import asleep from "icon:night-sleep";
import hidden from "icon:sight-disabled";
import { useTranslation } from "react-i18next";
import { localize } from "../../../i18n/glossary";
import { useMarks } from "../../../table/cards/Altered";
import { HarmMark } from "../../../table/cards/HarmMark";
import { useKeywords } from "../../../table/cards/keywords";
import { useTable } from "../../../table/context";
import { Icon } from "../../../ui/Icon";
import { PictureButton } from "../../../ui/PictureButton";
import { CardBack, Picture } from "../cards/Card";
import { Gem } from "../cards/Gem";
import { tintOf } from "../cards/symbols";
import { useControls } from "../controls";
import type { AnyPiece, Piece } from "../view";
import { KEYWORD_ICONS } from "./keywordIcons";
import css from "./Token.module.css";

/** A card in play, as wide as its parent: a creature, a hero, or equipment or an event. */
export function Token({ piece }: { piece: AnyPiece }) {
  const { t } = useTranslation("heroes");
  const { faceOf } = useTable();
  const { forPiece, harmTo, view } = useControls();
  const face = piece.card === null ? undefined : faceOf(piece.card, piece.token);
  const { nameOf, iconOf } = useKeywords();
  const marks = useMarks(piece.card === null ? null : piece.altered, face);
  const buttonProps = forPiece(piece);
  if (piece.card === null || !face) {
    return (
      <button
        type="button"
        className={css.faceDown}
        aria-label={t("piece.face_down")}
        {...buttonProps}
      >
        <CardBack />
      </button>
    );
  }

  const shape = face.type === "creature" || face.type === "hero" ? face.type : "gear";
  const [strike = 0, life = 0] = piece.printed;
  const health = Math.max(piece.life - piece.wounds, 0);
  const status = statusOf(piece);
  const label = [
    t(`piece.${shape}`, { card: piece.card, strike: piece.strike, health, life: piece.life }),
    shape === "hero" && piece.strike > 0 && t("piece.strike", { strike: piece.strike }),
    status && t(`piece.${status}`),
    piece.poison > 0 && t("piece.poisoned", { count: piece.poison }),
    ...Object.keys(piece.keywords).map(nameOf),
    ...marks.flatMap(({ words }) => words),
  ];
  return (
    <PictureButton
      className={css.token}
      style={tintOf(face)}
      data-shape={shape}
      data-status={status}
      data-picked={view.picked.includes(piece.id)}
      says={label.filter(Boolean).join(", ")}
      {...buttonProps}
    >
      <span className={css.body}>
        <Picture face={face} />
        {shape === "creature" && <span className={css.name}>{localize(piece.card)}</span>}
      </span>
      <span className={css.keywords}>
        {Object.entries(piece.keywords).map(([keyword, value]) => {
          const outline = iconOf(keyword, KEYWORD_ICONS);
          return outline && <Badge key={keyword} outline={outline} value={value} />;
        })}
      </span>
      <span className={css.marks}>
        {status && <Badge outline={STATUS_ICONS[status]} />}
        {piece.poison > 0 && <Badge outline={poison} value={piece.poison} tone="poison" />}
        {marks.map(({ outline, value }) => (
          <Badge key={outline} outline={outline} value={value} />
        ))}
      </span>
      {(shape === "creature" || (shape === "hero" && piece.strike > 0)) && (
        <Gem kind="strike" value={piece.strike} better={piece.strike - strike} />
      )}
      {shape !== "gear" && (
        <Gem kind="life" value={health} better={-piece.wounds || piece.life - life} />
      )}
      <HarmMark harm={harmTo(piece.id)} />
    </PictureButton>
  );
}

const STATUS_ICONS = { hidden, closed, fresh: asleep };

export function statusOf(piece: Piece): keyof typeof STATUS_ICONS | undefined {
  if (piece.hidden) return "hidden";
  if (piece.closed) return "closed";
  return piece.fresh && !piece.keywords.Dash ? "fresh" : undefined;
}

function Badge({ outline, value = 0, tone }: { outline: string; value?: number; tone?: string }) {
  return (
    <span className={css.badge} data-tone={tone}>
      <Icon outline={outline} />
      {value > 1 && value}
    </span>
  );
}
