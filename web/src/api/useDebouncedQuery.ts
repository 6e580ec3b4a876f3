import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { messageOf } from "./client";
import { RETRY_WHILE_UNREACHABLE } from "./queries";

const DEBOUNCE_MS = 90;

/**
 * A query about something that is being edited. Its `last` answer, which may be to an earlier
 * question, and its `failure` each stay until the next answer, so that nothing flickers.
 */
export function useDebouncedQuery<Q, A>(
  name: string,
  ask: (question: Q) => Promise<A>,
  question: Q,
  debounceMs = DEBOUNCE_MS,
) {
  const json = JSON.stringify(question);
  const { data, failureReason } = useQuery({
    ...RETRY_WHILE_UNREACHABLE,
    queryKey: [name, json],
    async queryFn({ signal }) {
      await new Promise((resolve) => setTimeout(resolve, debounceMs));
      signal.throwIfAborted();
      return { json, question, answer: await ask(question) };
    },
  });

  // `keepPreviousData` would drop the last answer when the next question is refused.
  const [{ last, error }, setShown] = useState<{ last?: typeof data; error?: Error }>({});
  if (data && (data !== last || error)) setShown({ last: data });
  if (!data && failureReason && failureReason !== error) setShown({ last, error: failureReason });
  return { last, fresh: last?.json === json, failure: messageOf(error) };
}
