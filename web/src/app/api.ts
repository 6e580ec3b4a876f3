import i18next from "i18next";
import type { components } from "./schema";

export type Schemas = components["schemas"];
export type Action = (string | number)[];
export type Face = Schemas["Face"];
export type Message = Schemas["Message"];
export type Outcome = Schemas["Outcome"];
export type TableState = Schemas["TableState"];
export type View = NonNullable<TableState["view"]>;
/** What the socket sends. */
export type LiveStep = TableState & Schemas["LoggedStep"];

export const UNREACHABLE = 0;
export const STALE = 409;

export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, reason: string) {
    super(reason);
    this.status = status;
  }
}

/** A GET, or a POST where there is a body. */
export async function call<T>(path: string, token?: string, body?: object): Promise<T> {
  const headers = new Headers({ "Content-Type": "application/json" });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const request = { headers, method: body ? "POST" : "GET", body: JSON.stringify(body) };
  const answer = await fetch(`/api${path}`, request).catch(() => {
    throw new Refusal(UNREACHABLE, i18next.t("error.unreachable"));
  });
  if (answer.ok) return answer.json();
  const problem: Partial<Schemas["Problem"]> = await answer.json().catch(() => ({}));
  throw new Refusal(answer.status, problem.detail ?? i18next.t("error.server"));
}
