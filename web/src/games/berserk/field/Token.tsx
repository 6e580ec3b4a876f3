import closedMark from "icon:clockwise-rotation";
import emblem from "icon:crystal-growth";
import drop from "icon:drop";
import watching from "icon:eye-target";
import hiddenMark from "icon:sight-disabled";
import type { ComponentProps, CSSProperties } from "react";
import { useTranslation } from "react-i18next";
import type { Face } from "../../../api/client";
import { localize } from "../../../i18n/glossary";
import { useMarks } from "../../../table/cards/Altered";
import { useKeywords } from "../../../table/cards/keywords";
import { PieceName } from "../../../table/cards/PieceName";
import { useTable } from "../../../table/context";
import { Icon } from "../../../ui/Icon";
import { PictureButton } from "../../../ui/PictureButton";
import { Picture } from "../cards/Card";
import { KEYWORD_ICONS, MISSILE_ICONS, strikeOf } from "../cards/symbols";
import { type Piece, useView } from "../view";
import { useCellWords } from "./CellMarks";
import { cellName } from "./cells";
import css from "./Token.module.css";

interface Props extends ComponentProps<"button"> {
  seat: number;
  /** Null for a card that is face down. */
  card: string | null;
  cell: number | null;
  /** How it stands in battle. Before that, it is as printed. */
  piece?: Piece;
}

/** A creature on the field, as large as its parent. Its children are marks laid over it. */
export function Token({ seat, card, cell, piece, children, ...buttonProps }: Props) {
  const { t } = useTranslation("berserk");
  const { faceOf, nameOf } = useTable();
  const { view, squadOf } = useView();
  const keywords = useKeywords();
  const wordsOf = useCellWords();
  const face = card === null ? undefined : faceOf(card);
  const marks = useMarks(piece?.altered, face);
  const standing = face && (piece ?? asPrinted(face));
  const label = [
    card ? localize(card) : t("piece.face_down"),
    nameOf(seat),
    cell !== null && cellName(cell, view),
    face && face.type !== "creature" && t(`type.${face.type}`),
    face?.type === "artifact" &&
      standing &&
      t("piece.life", { health: standing.life - standing.wounds, life: standing.life }),
    face?.type === "creature" &&
      standing &&
      t("piece.stats", {
        health: standing.life - standing.wounds,
        life: standing.life,
        strike: standing.strike.join("-"),
        count: standing.moves_left,
      }),
    standing?.closed && t("piece.closed"),
    ...Object.keys(standing?.keywords ?? {}).map(keywords.nameOf),
    ...marks.flatMap(({ words }) => words),
    ...wordsOf(cell),
  ];
  return (
    <PictureButton
      className={css.token}
      data-squad={squadOf(seat)}
      data-closed={piece?.closed}
      says={label.filter(Boolean).join(", ")}
      {...buttonProps}
    >
      {face && standing ? (
        <Front key="front" face={face} standing={standing} />
      ) : (
        <span key="back" className={css.back}>
          <Icon outline={emblem} />
        </span>
      )}
      {children}
    </PictureButton>
  );
}

type Standing = Pick<Piece, "life" | "wounds" | "strike" | "moves" | "moves_left" | "keywords"> &
  Partial<Piece>;

function asPrinted(face: Face): Standing {
  const { life = 0, moves = 0 } = face.stats;
  return { life, wounds: 0, strike: strikeOf(face), moves, moves_left: moves, keywords: {} };
}

function Front({ face, standing }: { face: Face; standing: Standing }) {
  const { life, wounds, strike, moves, moves_left, keywords, closed, poison = 0 } = standing;
  const { iconOf } = useKeywords();
  const marks = useMarks(standing.altered, face);
  const health = Math.max(life - wounds, 0);
  return (
    <span className={css.front}>
      <span className={css.window}>
        <Picture face={face} />
      </span>
      <PieceName className={css.name} card={face.name} />
      <span className={css.keywords}>
        {standing.missiles?.map(({ kind }) => (
          <Badge key={kind} outline={MISSILE_ICONS[kind]} tone="missile" />
        ))}
        {Object.entries(keywords).map(([keyword, value]) => (
          <Badge key={keyword} outline={iconOf(keyword, KEYWORD_ICONS)} value={value} />
        ))}
      </span>
      <span className={css.marks}>
        {closed && <Badge outline={closedMark} tone="state" />}
        {standing.hidden && <Badge outline={hiddenMark} tone="state" />}
        {standing.prepared && <Badge outline={watching} tone="missile" />}
        {poison > 0 && <Badge outline={drop} value={poison} tone="poison" />}
        {marks.map(({ outline, value }) => (
          <Badge key={outline} outline={outline} value={value} tone="state" />
        ))}
      </span>
      {life > 0 && (
        <span className={css.bar} style={{ "--life": life, "--health": health } as CSSProperties} />
      )}
      <span className={css.plate}>
        <span>{face.type === "creature" && strike.join("-")}</span>
        <span className={css.moves}>
          {standing.cell !== null &&
            [...Array(moves).keys()].map((move) => (
              <i key={move} data-spent={closed || move >= moves_left} />
            ))}
        </span>
        {life > 0 && (
          <span className={css.health} data-wounded={wounds > 0}>
            {health}
          </span>
        )}
      </span>
    </span>
  );
}

function Badge({ outline, value = 0, tone }: { outline?: string; value?: number; tone?: string }) {
  if (!outline) return null;
  return (
    <span className={css.badge} data-tone={tone}>
      <Icon outline={outline} />
      {value > 1 && value}
    </span>
  );
}
