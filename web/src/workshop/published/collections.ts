// Card databases. The server keeps them, and this browser only their names and ids.
import { queryOptions, useQuery } from "@tanstack/react-query";
import i18next from "i18next";
import { call, type Schemas } from "../../api/client";
import { queryClient, RETRY_WHILE_UNREACHABLE } from "../../api/queries";
import { useStored } from "../../browser/stored";
import { workspaceOf } from "../storage";
import type { KnownCollection, Rewording } from "../workspace";

type Offered = Schemas["CollectionsOffered"];

const KEPT_MS = 60_000;

/** The host may install one at any time, from the command line. */
export const collectionsQuery = queryOptions({
  queryKey: ["collections"],
  queryFn: () => call<Offered>("/collections"),
  refetchOnWindowFocus: true,
});

export const collectionPath = (game: string, id: string) => `/workshop/${game}/collections/${id}`;

/** A deck names its collection, so that it follows a newer file. The player's own wins a name. */
function available(game: string, offered: Offered | undefined, own: KnownCollection[]) {
  const installed = offered?.installed.filter((one) => one.game === game) ?? [];
  return [
    ...own.map((one) => ({ ...one, installed: false })),
    ...installed.filter(({ name }) => !own.some((one) => one.name === name)),
  ];
}

export function useCollections(game: string) {
  const { data } = useQuery({ ...collectionsQuery, ...RETRY_WHILE_UNREACHABLE });
  const own = useStored(workspaceOf(game)).collections;
  return {
    collections: available(game, data, own),
    loaded: data !== undefined,
    /** The game has published cards that can be read. */
    supported: data?.games.includes(game) ?? false,
    mayInstall: data?.may_install ?? false,
  };
}

export const asSent = (rewordings: Rewording[]) => rewordings.map(({ typed: _, ...row }) => row);

/** The cards that are named or reworded, and the id that names the collection with its texts. */
export function reworded(game: string, id: string, rewordings: Rewording[], names: string[] = []) {
  const none: Schemas["RewordedCards"] = { id, cards: [], problems: [] };
  if (rewordings.length + names.length === 0) return Promise.resolve(none);
  const body = { rows: asSent(rewordings), names };
  return queryClient.query({
    queryKey: ["reworded", game, id, body],
    queryFn: () => call<typeof none>(`${collectionPath(game, id)}/rewordings`, undefined, body),
    staleTime: "static",
    gcTime: KEPT_MS,
  });
}

export class MissingCollection extends Error {
  constructor(name: string) {
    super(i18next.t("collection.missing", { name }));
  }
}

/** The option `cards` for a collection, with the player's rewordings. */
export async function publishedCards(game: string, name: string): Promise<string> {
  const offered = await queryClient.query(collectionsQuery);
  const { collections, rewordings } = workspaceOf(game).get();
  const found = available(game, offered, collections).find((one) => one.name === name);
  if (!found) throw new MissingCollection(name);
  return (await reworded(game, found.id, rewordings)).id;
}

/** The server reads a collection when it is first asked for, which may take a minute. */
export function useReading(game: string, id: string | undefined) {
  const { data, failureReason } = useQuery({
    ...RETRY_WHILE_UNREACHABLE,
    queryKey: ["reading", game, id],
    queryFn: () => call<Schemas["CollectionProgress"]>(collectionPath(game, id ?? "")),
    enabled: id !== undefined,
    // The server holds each answer back for a moment, unless it has finished.
    refetchInterval: ({ state }) => !state.error && !state.data?.ready && 100,
  });
  return { progress: data, error: failureReason };
}
