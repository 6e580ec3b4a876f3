import { call, isPassing, type Schemas } from "../../api/client";
import { inTheLink, keepKey, seatKeys } from "../../api/seats";
import { Stored } from "../../browser/stored";

type Wish = Omit<Schemas["Join"], "attempt">;

/** All of a browser's tabs join with one key, so they come to one seat. */
const joins = new Stored("joins", { attempt: "", unanswered: {} as Record<string, Wish> });

export function attemptKey(): string {
  const random = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
  if (!joins.get().attempt) joins.update((old) => ({ ...old, attempt: random() }));
  return joins.get().attempt;
}

function note(id: string, wish?: Wish): void {
  joins.update(({ attempt, unanswered: { [id]: _, ...others } }) => ({
    attempt,
    unanswered: wish ? { ...others, [id]: wish } : others,
  }));
}

export async function join(id: string, wish: Wish): Promise<void> {
  const body = { ...wish, attempt: attemptKey() };
  note(id, wish);
  try {
    const { token } = await call<Schemas["Seated"]>(`/tables/${id}/join`, undefined, body);
    keepKey(id, token, wish.invite);
    note(id);
  } catch (error) {
    if (!isPassing(error)) note(id);
    throw error;
  }
}

/** A join that got no answer may have taken a seat, so following the invitation asks again. */
export async function finishJoining(id: string): Promise<void> {
  const wish = joins.get().unanswered[id];
  if (!wish || !inTheLink("invite") || id in seatKeys.get()) return;
  try {
    await join(id, wish);
    forgetLink();
  } catch (error) {
    if (isPassing(error)) throw error;
  }
}

export function forgetLink(): void {
  history.replaceState(null, "", location.pathname);
}
