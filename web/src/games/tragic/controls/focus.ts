import { isCommander, sideOf, type TragicView } from "../view";

/** Whose side is at the bottom: the viewer's, or once they are out, the next who is not. */
export function nearSeat(view: TragicView, viewer: number | null): number {
  const own = viewer ?? 0;
  return [own, ...seatsAfter(view, own)].find((seat) => !view.sides[seat]?.out) ?? own;
}

/** The other seats, in order of play. */
export function seatsAfter({ sides }: TragicView, seat: number): number[] {
  return sides.slice(1).map((_, place) => (seat + place + 1) % sides.length);
}

/** The side to turn to for some targets, if none of them is in sight. */
export function seatOfTargets(
  view: TragicView,
  near: number,
  far: number | undefined,
  ids: number[],
) {
  const places = ids.map((id) => (isCommander(view, id) ? near : sideOf(view, id)));
  return places.some((seat) => seat === near || seat === far) ? undefined : places[0];
}

/** The opponent whose side matters most just now, if any does. */
export function seatOfAction(view: TragicView, near: number): number | undefined {
  const foes = [
    sideOf(view, view.dividing?.blockers[0]),
    view.active,
    sideOf(view, view.pile.at(-1)?.target),
    ...view.fights.map(({ unit }) => sideOf(view, unit)),
    ...view.fights.map(({ against }) => against),
  ];
  return foes.find(
    (seat) => seat !== undefined && seat !== near && view.sides[seat]?.out === false,
  );
}
