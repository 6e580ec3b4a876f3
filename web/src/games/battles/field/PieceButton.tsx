import crown from "icon:crown";
import jammed from "icon:gears";
import prisoner from "icon:manacles";
import marching from "icon:sprint";
import astray from "icon:uncertainty";
import { useTranslation } from "react-i18next";
import { localize } from "../../../i18n/glossary";
import { Icon } from "../../../ui/Icon";
import { PictureButton } from "../../../ui/PictureButton";
import type { Figure } from "../animation/snapshot";
import type { Glow } from "../art/palette";
import type { Camera } from "../camera/useCamera";
import { useControls } from "../controls/context";
import { raised } from "../geometry";
import { isStanding, statesOf } from "../view";
import css from "./PieceButton.module.css";

const SMALLEST = 8;

/** A piece's button, which lies over it on the table and bears its marks. */
export function PieceButton({
  figure,
  camera,
  glow,
}: {
  figure: Figure;
  camera: Camera;
  glow?: Glow;
}) {
  const { t } = useTranslation("battles");
  const { view, selection, hovered, setHovered, point, isFoe, replay, question } = useControls();
  const { piece, at } = figure;
  const { projection } = camera;
  const [foot, head] = [projection.project(at), projection.project(raised(at, piece.height))];
  const radius = Math.max(piece.radius * foot.scale, SMALLEST);
  const top = Math.min(head.y, foot.y - radius);
  const standing = isStanding(piece) && replay === null;
  const riders = view.pieces.filter(({ host, status }) => host === piece.id && status === "aboard");
  const shells = view.counts_shells && piece.kind === "gun";
  const ordering = question === "manoeuvre" && piece.seat === view.active;
  const priced =
    question === "shooting" && view.terms && piece.weapon && piece.seat === view.active;
  const place = foot.scale ? `${(foot.x + head.x) / 2 - radius}px ${top}px` : "-100px 0";
  return (
    <PictureButton
      className={css.handle}
      style={{ translate: place, width: 2 * radius, height: foot.y + radius * 0.7 - top }}
      data-anchor={`piece:${piece.id}`}
      data-piece={piece.id}
      data-glow={glow}
      data-live={glow !== undefined}
      inert={!standing}
      tabIndex={glow || isFoe(piece) ? 0 : -1}
      aria-pressed={selection.ids.includes(piece.id)}
      says={t("piece.label", {
        name: [piece.name, ...statesOf(piece, view).map((state) => t(`state.${state}`))].join(", "),
        army: t(`army.${piece.seat}`),
        x: Math.round(at[0] / 10),
        y: Math.round(at[1] / 10),
      })}
      onFocus={({ target }) => {
        if (!target.matches(":focus-visible")) return;
        setHovered(piece.id);
        camera.reveal(at);
        if (isFoe(piece)) point({ foe: piece.id });
      }}
      onBlur={() => setHovered(undefined)}
    >
      {standing && (
        <span className={css.marks}>
          {hovered === piece.id && <b>{localize(piece.name)}</b>}
          {view.goal.leaders.includes(piece.id) && <Icon outline={crown} className={css.leader} />}
          {ordering && piece.in_command === false && <Icon outline={astray} />}
          {ordering && piece.marched && piece.rank !== "" && <Icon outline={marching} />}
          {priced && <i data-mark="shells">{piece.points}</i>}
          {piece.jammed && <Icon outline={jammed} />}
          {piece.status === "posted" && <Icon outline={prisoner} />}
          {shells && <i data-mark="shells">{piece.shells + piece.salvage}</i>}
          {piece.hits > 0 && (
            <i data-mark="hits">{`${piece.most_hits - piece.hits}/${piece.most_hits}`}</i>
          )}
          {riders.length > 0 && <i>{t("piece.riders", { count: riders.length })}</i>}
        </span>
      )}
    </PictureButton>
  );
}
