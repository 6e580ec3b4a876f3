import { call, isTemporary, type Schemas } from "../../api/client";
import { fromLink, savedSeats, saveSeat } from "../../api/seats";
import { Stored } from "../../browser/stored";

type JoinRequest = Omit<Schemas["Join"], "attempt">;

/** All of a browser's tabs join with one key, so they come to one seat. */
const joins = new Stored("joins", { attempt: "", unanswered: {} as Record<string, JoinRequest> });

export function attemptKey(): string {
  const random = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
  if (!joins.get().attempt) joins.update((old) => ({ ...old, attempt: random() }));
  return joins.get().attempt;
}

function note(id: string, request?: JoinRequest): void {
  joins.update(({ attempt, unanswered: { [id]: _, ...others } }) => ({
    attempt,
    unanswered: request ? { ...others, [id]: request } : others,
  }));
}

export async function join(id: string, request: JoinRequest): Promise<void> {
  const body = { ...request, attempt: attemptKey() };
  note(id, request);
  try {
    const { token } = await call<Schemas["Seated"]>(`/tables/${id}/join`, undefined, body);
    saveSeat(id, token, request.invite);
    note(id);
  } catch (error) {
    if (!isTemporary(error)) note(id);
    throw error;
  }
}

/** A join that got no answer may have taken a seat, so following the invitation asks again. */
export async function finishJoining(id: string): Promise<void> {
  const request = joins.get().unanswered[id];
  if (!request || !fromLink("invite") || id in savedSeats.get()) return;
  try {
    await join(id, request);
    forgetLink();
  } catch (error) {
    if (isTemporary(error)) throw error;
  }
}

export function forgetLink(): void {
  history.replaceState(null, "", location.pathname);
}
