import { useState } from "react";

/** For a button that asks the server something: whether it is waiting, and why it last failed. */
export function useAttempt() {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState("");
  async function attempt(request: () => Promise<unknown>): Promise<void> {
    setBusy(true);
    setFailure("");
    await request().catch((error: Error) => setFailure(error.message));
    setBusy(false);
  }
  return { busy, failure, attempt };
}
