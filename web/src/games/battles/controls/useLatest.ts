import { useEffect, useRef, useState } from "react";

/**
 * The last answer that has come within a scope, and whether it is for the present key. One request
 * is made at a time, and keys that come and go meanwhile are skipped. An empty key asks nothing.
 */
export function useLatest<T>(scope: string, key: string, load: () => Promise<T>) {
  const [answer, setAnswer] = useState<{ scope: string; key: string; value?: T }>();
  const waiting = useRef(false);
  const fresh = answer?.scope === scope && answer.key === key;
  useEffect(() => {
    if (!key || fresh || waiting.current) return;
    waiting.current = true;
    // The table itself says so when the server is not answering.
    load()
      .catch(() => undefined)
      .then((value) => {
        waiting.current = false;
        setAnswer({ scope, key, value });
      });
  });
  return { value: key && answer?.scope === scope ? answer.value : undefined, fresh };
}
