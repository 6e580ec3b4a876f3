import { useEffect } from "react";
import type { Viewpoint } from "./useReplay";

/** Browsers limit how often an address may change. */
const QUICKEST_MS = 300;

/** What a replay's address holds, so that a reload or a link shows the same. */
interface Bookmark {
  step: number;
  viewpoint: Viewpoint;
  coached: boolean;
}

export function readBookmark(): Bookmark {
  const query = new URLSearchParams(location.search);
  return {
    step: Number(query.get("step")),
    viewpoint: query.get("seat") ?? "",
    coached: query.has("coach"),
  };
}

export function queryFor({ step, viewpoint, coached }: Bookmark): string {
  return `?step=${step}${viewpoint && `&seat=${viewpoint}`}${coached ? "&coach" : ""}`;
}

/** While the replay is `running`, steps that flash by are not written. */
export function useBookmark(bookmark: Bookmark, running: boolean): void {
  const query = queryFor(bookmark);
  useEffect(() => {
    const write = () => history.replaceState(null, "", query);
    const timer = setTimeout(write, running ? QUICKEST_MS : 0);
    return () => clearTimeout(timer);
  }, [query, running]);
}
