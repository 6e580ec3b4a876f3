import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useId, useState } from "react";

/**
 * The last answer that has come within a scope, and whether it is for the present key. One request
 * is made at a time, and keys that come and go meanwhile are skipped. An empty key asks nothing.
 */
export function useLatest<T>(scope: string, key: string, load: () => Promise<T>) {
  const [asked, setAsked] = useState({ scope, key, load });
  const { data: answer, isFetching } = useQuery({
    queryKey: ["latest", useId(), asked.scope, asked.key],
    // The table itself says so when the server is not answering.
    queryFn: async () => ({ ...asked, value: await asked.load().catch(() => undefined) }),
    enabled: asked.key !== "",
    placeholderData: keepPreviousData,
  });
  const changed = asked.scope !== scope || asked.key !== key;
  if (key && changed && !isFetching) setAsked({ scope, key, load });
  return {
    value: key && answer?.scope === scope ? answer.value : undefined,
    fresh: answer?.scope === scope && answer.key === key,
  };
}
