import { useEffect } from "react";

let lastSeen: string[] = [];

/** Notes the words of a close-up, so that the rulebook can offer them when it is opened. */
export function useTerms(terms: string[]): void {
  useEffect(() => {
    if (terms.length > 0) lastSeen = terms;
  });
}

export function lastTerms(): string[] {
  return [...new Set(lastSeen.map((term) => term.replace(/[.:]$/, "")))];
}

export function forgetTerms(): void {
  lastSeen = [];
}
