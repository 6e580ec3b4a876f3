import i18next from "i18next";
import { loadErrorPhrases, wordError } from "../i18n/errors";
import { parseAndLearn } from "../i18n/glossary";
import type { components } from "./schema";

export type Schemas = components["schemas"];
export type Action = (string | number)[];
export type Face = Schemas["Face"];
export type Message = Schemas["Message"];
export type Outcome = Schemas["Outcome"];
export type Room = Schemas["RoomState"];
/**
 * The views that the shared table can read. A plain table's game may send any object at all, so
 * shared code must allow for each field to be missing.
 */
export type View = Extract<
  Schemas["TableState"]["view"],
  Record<"asking" | "active" | "seat", unknown>
>;
type WithView<T> = Omit<T, "view"> & { view: View | null };
export type TableState = WithView<Schemas["TableState"]>;
export type LiveStep = WithView<Schemas["LiveStep"]>;

const UNREACHABLE = 0;
const NO_CONTENT = 204;
export const STALE = 409;
const FAILING = 500;

export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, reason: string) {
    super(reason);
    this.status = status;
  }
}

const unloaded = new WeakSet<Error>();

/** Notes each part of the page that fails to load, which browsers report only in their own words. */
export function watchImports(): void {
  addEventListener("vite:preloadError", ({ payload }) => unloaded.add(payload));
}

export function isUnreachable(error: Error): boolean {
  return error instanceof Refusal ? error.status === UNREACHABLE : unloaded.has(error);
}

/** What to tell the player, or "" where there is no error. */
export function messageOf(error?: Error | null): string {
  if (!error) return "";
  return isUnreachable(error) ? i18next.t("error.unreachable") : error.message;
}

/** The server was away or failing, so the same request may yet succeed. */
export function isTemporary(error: unknown): boolean {
  return !(error instanceof Refusal) || error.status === UNREACHABLE || error.status >= FAILING;
}

/**
 * A GET, or a POST where there is a body. A move's result comes by the socket, and not here. A
 * request about a table names its `game`, whose phrases may word a refusal.
 */
export async function call<T>(
  path: string,
  token?: string,
  body?: object,
  game?: string,
): Promise<T> {
  const answer = await ask(path, token, body, game);
  return answer.status === NO_CONTENT ? (undefined as T) : parseAndLearn(await answer.text());
}

export async function fetchFile(path: string, body?: object): Promise<Blob> {
  return (await ask(path, undefined, body)).blob();
}

async function ask(path: string, token?: string, body?: object, game?: string): Promise<Response> {
  const file = body instanceof Blob;
  const type = file ? "application/octet-stream" : "application/json";
  const headers = new Headers({ "Content-Type": type });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (path.endsWith("/moves")) headers.set("Prefer", "return=minimal");
  const request = {
    headers,
    method: body ? "POST" : "GET",
    body: file ? body : JSON.stringify(body),
  };
  const answer = await fetch(`/api${path}`, request).catch(() => {
    throw new Refusal(UNREACHABLE, i18next.t("error.unreachable"));
  });
  if (answer.ok) return answer;
  // A proxy in the way answers in its own form, or with no JSON at all.
  const problem: Partial<Schemas["Problem"]> | null = await answer.json().catch(() => null);
  const { detail, code = "", values = {} } = problem ?? {};
  if (typeof detail !== "string") throw new Refusal(answer.status, i18next.t("error.server"));
  await loadErrorPhrases();
  throw new Refusal(answer.status, wordError({ detail, code, values }, game));
}

/** Gives the id by which a table names the text. */
export async function upload(game: string, kind: string, text: string): Promise<string> {
  return (await call<Schemas["Uploaded"]>("/uploads", undefined, { game, kind, text })).id;
}
