// What a player can do to the part of a workspace that concerns published cards.
import type { Change } from "../changes";
import type { KnownCollection, Rewording } from "../workspace";

export const forgetting =
  (name: string): Change =>
  (workspace) => ({
    ...workspace,
    collections: workspace.collections.filter((one) => one.name !== name),
  });

/** It takes the place of any of its name, in every deck. */
export const remembering =
  (collection: KnownCollection): Change =>
  (workspace) => {
    const rest = forgetting(collection.name)(workspace);
    return { ...rest, collections: [collection, ...rest.collections] };
  };

/** With no text, what was typed for that card is dropped. */
export const retyping =
  (id: string, text?: string): Change =>
  ({ retyped: { [id]: _, ...others }, ...workspace }) => ({
    ...workspace,
    retyped: text === undefined ? others : { ...others, [id]: text },
  });

/** Each row takes the place of any for its card. */
export const rewording =
  (rows: Rewording[]): Change =>
  (workspace) => ({
    ...workspace,
    rewordings: [...new Map([...workspace.rewordings, ...rows].map((r) => [r.id, r])).values()],
  });

export const unwording =
  (ids: string[]): Change =>
  (workspace) => ({
    ...workspace,
    rewordings: workspace.rewordings.filter(({ id }) => !ids.includes(id)),
  });

export const declining =
  (id: string): Change =>
  (workspace) => ({ ...workspace, declined: [...new Set([...workspace.declined, id])] });
