import { useEffect, useState } from "react";
import { Refusal, UNREACHABLE } from "./client";

const PAUSE_MS = 90;
const RETRY_MS = 2000;

export interface Answered<Q, A> {
  /** The latest answer and its question, which may be an earlier one. */
  last?: { question: Q; answer: A };
  /** The last answer is to the present question. */
  fresh: boolean;
  failure: string;
}

/** Asks the server whenever the question changes, until it answers. `ask` must be stable. */
export function useAnswer<Q, A>(ask: (question: Q) => Promise<A>, question: Q): Answered<Q, A> {
  const [last, setLast] = useState<{ question: Q; answer: A }>();
  const [failure, setFailure] = useState("");
  const json = JSON.stringify(question);
  useEffect(() => {
    let wanted = true;
    let timer = setTimeout(attempt, PAUSE_MS);

    async function attempt() {
      const question: Q = JSON.parse(json);
      try {
        const answer = await ask(question);
        if (!wanted) return;
        setLast({ question, answer });
        setFailure("");
      } catch (error) {
        if (!wanted) return;
        setFailure((error as Error).message);
        const down = error instanceof Refusal && error.status === UNREACHABLE;
        if (down) timer = setTimeout(attempt, RETRY_MS);
      }
    }

    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [ask, json]);
  return { last, fresh: JSON.stringify(last?.question) === json, failure };
}
