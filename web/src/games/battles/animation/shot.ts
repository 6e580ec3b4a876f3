import type { Message } from "../../../api/client";
import { bearing, readRoute } from "../geometry";
import { isStanding, type Piece, type Spot, type Standing, toSpot } from "../view";
import { destinationOf, isArrival, isDeparture } from "./events";
import { type Film, filmOf, frameAt } from "./film";

/** A shot of the log, with all that is needed to show it. */
export interface Shot {
  film: Film;
  gun: number;
  /** The pieces as they stood when it was fired. */
  cast: Standing[];
  muzzle: Spot;
  /** Where there is most to see. */
  focus: Spot;
  /** Where the first figure struck comes to rest, or else the same. */
  landing: Spot;
}

/** `pieces` are as they stand at the end of the log. */
export function shotAt(log: Message[], place: number, pieces: Piece[]): Shot | undefined {
  const event = log[place];
  if (event?.key !== "shot") return undefined;
  const film = filmOf(event);
  const [flight = []] = film.shells;
  const muzzle = frameAt(flight, 0).at;
  const gun = Number(event.values.piece);
  const [before, after] = [log.slice(0, place), log.slice(place + 1)];
  const cast = pieces.flatMap((piece): Standing[] => {
    const own = ({ values }: Message) => values.piece === piece.id;
    const at = film.figures.get(piece.id)?.[0]?.at ?? rewind(piece, before, after, own);
    const facing = piece.id === gun ? bearing(muzzle, flight[1]?.at ?? muzzle) : piece.facing;
    return at ? [{ ...piece, at, facing, status: "field" }] : [];
  });
  const struck = [...film.figures.values()].find((track) => track[0]?.time === film.climax);
  const target = cast.find(({ id }) => id === event.values.target);
  const missed = film.knocks[0]?.at ?? target?.at ?? frameAt(flight, film.climax).at;
  const focus = toSpot(struck?.[0]?.at ?? missed);
  return {
    film,
    gun,
    cast,
    muzzle,
    focus,
    landing: struck?.findLast(({ at }) => at[2] >= 0)?.at ?? focus,
  };
}

function rewind(
  piece: Piece,
  before: Message[],
  after: Message[],
  own: (event: Message) => boolean,
): number[] | undefined {
  const next = after.find((e) => own(e) && (e.values.route || isArrival(e) || isDeparture(e)));
  if (!next) return isStanding(piece) ? piece.at : undefined;
  if (next.values.route) return readRoute(next.values.route)[0];
  const last = before.findLast(
    (event) => own(event) && (destinationOf(event) || isDeparture(event)),
  );
  return (last && destinationOf(last)) ?? (isDeparture(next) ? (piece.at ?? undefined) : undefined);
}

/** The place in the log of the last shot before another place, or -1. */
export function shotBefore(log: Message[], place = log.length): number {
  return log.findLastIndex(({ key }, n) => n < place && key === "shot");
}
