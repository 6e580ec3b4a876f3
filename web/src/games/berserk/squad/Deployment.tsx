import type { PointerEvent } from "react";
import { useTranslation } from "react-i18next";
import type { Action } from "../../../api/client";
import { PieceRow } from "../../../table/cards/zones/PieceRow";
import { Carried } from "../../../table/input/Arrow";
import { type Anchor, pieceAnchor } from "../../../table/input/anchors";
import { useAiming } from "../../../table/input/useAiming";
import { useInspection } from "../../../table/input/useInspection";
import { useKeys } from "../../../table/input/useKeys";
import { Answer, PromptBar } from "../../../table/panels/PromptBar";
import { Inspector } from "../cards/Inspector";
import { spot } from "../field/cells";
import { Field, type Occupant } from "../field/Field";
import { Token } from "../field/Token";
import { Layout } from "../Layout";
import { useView } from "../view";
import css from "./Deployment.module.css";
import { placed, without } from "./plan";
import { usePlan } from "./usePlan";

/** Cards go from the reserve to the field, and swap places there, until the player confirms. */
export function Deployment() {
  const { t } = useTranslation("berserk");
  const { view: real, near, question } = useView();
  const { view, plan, actions, edit, clear, complete, confirm, busy, failure } = usePlan();
  const { subject, inspect } = useInspection<string>();
  const squad = real.deploying?.waiting ?? [];
  const { cells = [], zone = [], placed: standing = [] } = view.deploying ?? {};
  const cellOf = (slot: number) =>
    plan.find((entry) => entry.slot === slot)?.action[2] as number | undefined;
  const reserve = [...squad.keys()].filter((slot) => cellOf(slot) === undefined);

  /** The empty cells that a card may take, and those of the cards that it could change with. */
  function destinations(slot: number): number[] {
    const empty = standing.find(({ cell }) => cell === cellOf(slot))?.cells ?? cells;
    return [...empty, ...without(plan, slot).map(({ action }) => Number(action[2]))];
  }
  const aiming = useAiming(undefined, {
    actions: question
      ? squad.flatMap((_, slot) => destinations(slot).map((cell) => ["place", slot, spot(cell)]))
      : [],
    send: ([, slot, target]: Action) =>
      edit(({ plan }) =>
        placed(plan, Number(slot), squad[Number(slot)] ?? "", spot(Number(target))),
      ),
  });
  const held = aiming.selection && Number(aiming.selection.prefix[1]);
  const heldCard = held === undefined ? undefined : squad[held];
  useKeys({ Escape: aiming.release });

  function token(slot: number) {
    const card = squad[slot] ?? "";
    const cell = cellOf(slot);
    const anchor: Anchor = cell === undefined ? `hand:${slot}` : pieceAnchor(spot(cell));
    const selection = { anchor, prefix: ["place", slot] };
    const swap = cell === undefined ? undefined : aiming.targets.get(spot(cell));
    const glow = held === slot ? "held" : cell === undefined ? "ready" : undefined;
    const buttonProps = question && {
      "data-anchor": anchor,
      "data-glow": glow,
      "data-live": true,
      "aria-pressed": held === slot,
      style: { touchAction: "none", cursor: "grab" },
      onPointerDown: (event: PointerEvent) => aiming.drag(event, selection),
      onClick() {
        if (swap) aiming.confirm(swap);
        else if (held === slot) aiming.release();
        else aiming.take(selection);
      },
    };
    return (
      <Token seat={near} card={card} cell={cell ?? null} {...inspect(card)} {...buttonProps} />
    );
  }

  function propsOf(cell: number) {
    const gesture = aiming.targets.get(spot(cell));
    const open = held === undefined ? reserve.length > 0 && cells.includes(cell) : Boolean(gesture);
    const reason = open
      ? "deploy.take_first"
      : zone.includes(cell)
        ? "deploy.not_yet"
        : "deploy.outside";
    return {
      "data-anchor": pieceAnchor(spot(cell)),
      "data-glow": question && open ? "target" : undefined,
      "data-live": gesture !== undefined,
      "data-barred": question && !zone.includes(cell),
      onClick: () =>
        gesture ? aiming.confirm(gesture) : aiming.refuse({ key: reason, values: {} }),
    };
  }

  const settled = [
    ...real.pieces,
    ...(real.deploying?.placed ?? []).map((one) => ({ ...one, seat: near })),
  ];
  const occupants: Occupant[] = [
    ...settled.map(({ seat, card, cell }) => ({
      key: `cell ${cell}`,
      cell: cell ?? 0,
      token: <Token seat={seat} card={card} cell={cell} {...(card && inspect(card))} />,
    })),
    ...plan
      .toSorted((one, other) => one.slot - other.slot)
      .map(({ slot, action }) => ({ key: slot, cell: Number(action[2]), token: token(slot) })),
  ];

  const ready = actions.some(([verb]) => verb === "done");
  const andRelease = (act: () => void) => () => {
    aiming.release();
    act();
  };
  const prompt = heldCard
    ? t("deploy.held", { card: heldCard })
    : ready
      ? t("deploy.ready")
      : undefined;
  return (
    <Layout
      busy={busy}
      parts={{
        tray: (
          <div className={css.reserve}>
            <h2>{t("zone.reserve")}</h2>
            {reserve.length > 0 ? (
              <PieceRow
                seat={near}
                label={t("zone.reserve")}
                pieces={reserve.map((id) => ({ id }))}
                aspect={1.1}
                gap={0.05}
              >
                {({ id }) => <div className={css.stand}>{token(id)}</div>}
              </PieceRow>
            ) : (
              <p>{t("deploy.hint")}</p>
            )}
          </div>
        ),
        field: <Field occupants={occupants} propsOf={propsOf} />,
        prompt: (
          <PromptBar prompt={prompt} refusal={failure ?? aiming.refusal}>
            {held !== undefined && !reserve.includes(held) ? (
              <Answer
                tone="plain"
                onClick={andRelease(() => edit(({ plan }) => without(plan, held)))}
              >
                {t("deploy.take_back")}
              </Answer>
            ) : (
              plan.length > 0 && (
                <Answer tone="plain" onClick={andRelease(clear)}>
                  {t("plan.clear")}
                </Answer>
              )
            )}
            {reserve.length > 0 && (
              <Answer tone="plain" onClick={andRelease(() => complete(squad))}>
                {t("deploy.for_me")}
              </Answer>
            )}
            <Answer
              aria-disabled={!ready}
              urgent={ready}
              onClick={() =>
                ready
                  ? confirm()
                  : aiming.refuse({ key: "deploy.unfinished", values: { count: reserve.length } })
              }
            >
              {t("deploy.confirm")}
            </Answer>
          </PromptBar>
        ),
        inspector: <Inspector card={aiming.dragFrom ? null : subject} />,
      }}
    >
      {heldCard && aiming.dragFrom && (
        <Carried start={aiming.dragFrom}>
          <div className={css.carried} inert>
            <Token seat={near} card={heldCard} cell={null} />
          </div>
        </Carried>
      )}
    </Layout>
  );
}
