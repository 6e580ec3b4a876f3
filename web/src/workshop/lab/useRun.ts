import { skipToken, useQuery } from "@tanstack/react-query";
import { call, messageOf, type Schemas } from "../../api/client";
import { queryClient, RETRY_WHILE_UNREACHABLE } from "../../api/queries";
import { Stored, useStored } from "../../browser/stored";

export type Run = Schemas["StudyProgress"];

const POLL_MS = 500;

/** The id of each game's last run, so that a reload finds it again. */
const lastRuns = new Stored<Record<string, string>>("lab", {});

export function useRun(game: string) {
  const id = useStored(lastRuns)[game];
  const { data, isError, failureReason } = useQuery({
    ...RETRY_WHILE_UNREACHABLE,
    queryKey: ["run", id],
    queryFn: id ? () => call<Run>(`/studies/${id}`) : skipToken,
    refetchInterval: ({ state }) => state.data?.state === "running" && !state.error && POLL_MS,
  });
  const show = (run: Run) => queryClient.setQueryData(["run", run.id], run);

  return {
    // A refusal means that the server has forgotten the run, which is not worth a message.
    run: isError ? undefined : data,
    pollFailure: isError ? "" : messageOf(failureReason),
    async begin(request: Schemas["NewStudy"]) {
      const begun = await call<Run>("/studies", undefined, request);
      show(begun);
      lastRuns.update((old) => ({ ...old, [game]: begun.id }));
    },
    cancel: async () => show(await call<Run>(`/studies/${id}/cancel`, undefined, {})),
  };
}
