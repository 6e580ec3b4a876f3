import { useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { call, messageOf, type Schemas } from "../../api/client";
import { RETRY_WHILE_UNREACHABLE } from "../../api/queries";
import { useDebouncedQuery } from "../../api/useDebouncedQuery";
import type { Rewording } from "../workspace";
import {
  collectionPath,
  MissingCollection,
  reworded,
  useCollections,
  useReading,
} from "./collections";

export type PublishedCard = Schemas["PublishedCard"];

/** A collection, with the player's rewordings. */
export interface Published {
  id: string;
  /** The option `cards` that names it with them. */
  cardsId: string;
  /** It has the rewordings as they are at this moment. */
  current: boolean;
  /** All of it has been read. Until then it has only the cards that were asked for. */
  whole: boolean;
  /** By name. */
  cards: Map<string, PublishedCard>;
  /** Why some of the rewordings are not used. */
  problems: Schemas["FileProblem"][];
}

const KEPT_MS = 10 * 60_000;
const MOST_NAMED = 200;

interface Question {
  game: string;
  id?: string;
  rewordings: Rewording[];
  names: string[];
}

const ask = async ({ game, id, rewordings, names }: Question) =>
  id === undefined ? undefined : reworded(game, id, rewordings, names);

/** The cards that are `wanted` come first, as the whole may take minutes to read. */
export function usePublished(
  game: string,
  name: string | undefined,
  rewordings: Rewording[],
  wanted: string[] = [],
) {
  const { collections, loaded } = useCollections(game);
  const id = collections.find((one) => one.name === name)?.id;
  const { progress, error } = useReading(game, id);
  const all = useQuery({
    ...RETRY_WHILE_UNREACHABLE,
    queryKey: ["published", game, id],
    queryFn: () => call<PublishedCard[]>(`${collectionPath(game, id ?? "")}/cards`),
    enabled: progress?.ready === true,
    staleTime: "static",
    gcTime: KEPT_MS,
  });
  const whole = all.data !== undefined;
  const names = whole || !id ? [] : wanted.slice(0, MOST_NAMED);
  const own = useDebouncedQuery("rewordings", ask, {
    game,
    id,
    rewordings: id ? rewordings : [],
    names,
  });
  const changed = own.last?.question.id === id ? own.last?.answer : undefined;
  const cards = useMemo(
    () => new Map([...(all.data ?? []), ...(changed?.cards ?? [])].map((c) => [c.face.name, c])),
    [all.data, changed],
  );
  const published: Published | undefined =
    id && changed
      ? { id, cardsId: changed.id, current: own.fresh, whole, cards, problems: changed.problems }
      : undefined;
  const missing = name && loaded && !id && new MissingCollection(name).message;
  return {
    published,
    progress,
    failure: missing || messageOf(error ?? all.failureReason) || (id ? own.failure : ""),
  };
}
