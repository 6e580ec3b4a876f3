import { notifyManager, QueryClient, queryOptions, useMutation } from "@tanstack/react-query";
import { call, isUnreachable, type Schemas } from "./client";

// By default a change is announced on a timer, and a second click could come before it had
// disabled the button.
notifyManager.setScheduler(queueMicrotask);

// The server is often on this very computer, so requests go out whether or not the browser thinks
// that it is online. None is repeated, paused or cached unless it asks for that.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      networkMode: "always",
      retry: false,
      refetchOnWindowFocus: false,
      refetchOnReconnect: false,
      gcTime: 0,
      structuralSharing: false,
    },
    mutations: { networkMode: "always", retry: false, gcTime: 0 },
  },
});

/** A query with these is tried until the server answers. Meanwhile `failureReason` says why. */
export const RETRY_WHILE_UNREACHABLE = {
  retry: (_tries: number, error: Error) => isUnreachable(error),
  retryDelay: 2000,
};

export const gamesQuery = queryOptions({
  queryKey: ["games"],
  queryFn: () => call<Schemas["GameInfo"][]>("/games"),
});

/** For several buttons that share one busy state and one error line. */
export function useSharedMutation() {
  return useMutation({ mutationFn: (request: () => Promise<unknown>) => request() });
}
