import { useEffect, useState } from "react";
import { call, type Refusal, type Schemas, UNREACHABLE } from "../../api/client";
import { Stored, useStored } from "../../browser/stored";

export type Run = Schemas["StudyProgress"];

const POLL_MS = 500;

/** The id of each game's last run, so that a reload finds it again. */
const lastRuns = new Stored<Record<string, string>>("lab", {});

export function useRun(game: string) {
  const id = useStored(lastRuns)[game];
  const [run, setRun] = useState<Run>();
  const [pollFailure, setTrouble] = useState("");

  useEffect(() => {
    if (!id) return;
    let wanted = true;
    let timer = setTimeout(look);
    async function look() {
      try {
        const now = await call<Run>(`/studies/${id}`);
        if (!wanted) return;
        setRun(now);
        setTrouble("");
        if (now.state === "running") timer = setTimeout(look, POLL_MS);
      } catch (error) {
        if (!wanted) return;
        const down = (error as Refusal).status === UNREACHABLE;
        setTrouble(down ? (error as Refusal).message : "");
        if (down) timer = setTimeout(look, 4 * POLL_MS);
        else setRun(undefined);
      }
    }
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [id]);

  return {
    run,
    pollFailure,
    async begin(request: Schemas["NewStudy"]) {
      const begun = await call<Run>("/studies", undefined, request);
      setRun(begun);
      lastRuns.update((old) => ({ ...old, [game]: begun.id }));
    },
    cancel: async () => setRun(await call<Run>(`/studies/${id}/cancel`, undefined, {})),
  };
}
