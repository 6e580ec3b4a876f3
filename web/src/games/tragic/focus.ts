import { sideOf, type TragicView } from "./view";

/** Whose side is at the bottom: the viewer's, or once they are out, the next who is not. */
export function nearSeat(view: TragicView, viewer: number | null): number {
  const own = viewer ?? 0;
  return [own, ...seatsAfter(view, own)].find((seat) => !view.sides[seat]?.out) ?? own;
}

/** The other seats, in order of play. */
export function seatsAfter({ sides }: TragicView, seat: number): number[] {
  return sides.slice(1).map((_, place) => (seat + place + 1) % sides.length);
}

/** The opponent whose side matters most just now, if any does. `wanted` are pieces to pick from. */
export function seatOfAction(view: TragicView, near: number, wanted: number[]): number | undefined {
  const places = wanted.map((id) => sideOf(view, id));
  const foes = [
    sideOf(view, view.dividing?.blockers[0]),
    places.includes(near) || places.includes(view.active) ? undefined : places.find(isSeat),
    view.active,
    sideOf(view, view.pile.at(-1)?.target),
    ...view.fights.map(({ unit }) => sideOf(view, unit)),
    ...view.fights.map(({ against }) => against),
  ];
  return foes.find((seat) => isSeat(seat) && seat !== near && view.sides[seat]?.out === false);
}

function isSeat(seat: number | undefined): seat is number {
  return seat !== undefined;
}
