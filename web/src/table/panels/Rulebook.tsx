import { useQuery } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { messageOf } from "../../api/client";
import { loadRulebook } from "../rulebooks";
import css from "./Rulebook.module.css";

/** Words that match whatever their endings, which Russian changes. */
export function searchStems(query: string): string[] {
  const words = plain(query).match(/[\p{L}\d]+/gu) ?? [];
  return words.map((word) => (word.length > 4 ? word.replace(/(s|[аеиоуыьюяй]{1,2})$/, "") : word));
}

function plain(text: string): string {
  return text.toLowerCase().replaceAll("ё", "е");
}

/** Leaves only the rules that have every word, under their headings. Gives their number. */
function filterRules(book: HTMLElement, query: string): number {
  const stems = searchStems(query);
  const entries = [...book.querySelectorAll<HTMLElement>("li, tbody > tr, :scope > p")];
  for (const entry of entries) {
    entry.hidden = !stems.every((stem) => plain(entry.textContent).includes(stem));
  }
  let filled = false;
  for (const part of [...book.querySelectorAll<HTMLElement>(":scope > *")].reverse()) {
    if (part.matches("h1, h2, h3")) {
      part.hidden = !filled && stems.length > 0;
      filled = false;
      continue;
    }
    if (part.matches("ul, table"))
      part.hidden = !part.querySelector(":is(li, tbody > tr):not([hidden])");
    filled ||= !part.hidden;
  }
  return entries.filter(({ hidden }) => !hidden).length;
}

interface Props {
  game: string;
  /** Words to offer as searches, such as those of the card that was last looked at. */
  terms?: string[];
  asked?: string;
}

export function Rulebook({ game, terms = [], asked = "" }: Props) {
  const { t } = useTranslation();
  const { data: html, error } = useQuery({
    queryKey: ["rulebook", game],
    queryFn: () => loadRulebook(game),
  });
  const [query, setQuery] = useState(asked);
  const [found, setFound] = useState(0);
  const book = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!book.current || !html) return;
    book.current.innerHTML = html; // Our own rulebook, rendered when the page was built.
    document.getElementById(location.hash.slice(1))?.scrollIntoView({ block: "center" });
  }, [html]);
  useEffect(() => {
    if (book.current && html) setFound(filterRules(book.current, query));
  }, [html, query]);

  if (error) return <p role="alert">{messageOf(error)}</p>;
  return (
    <>
      <search className={css.search}>
        <input
          type="search"
          aria-label={t("rules.search")}
          placeholder={t("rules.search")}
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
        {terms.map((term) => (
          <button
            key={term}
            type="button"
            aria-pressed={term === query}
            onClick={() => setQuery(term === query ? "" : term)}
          >
            {term}
          </button>
        ))}
        <output>{query.trim() && t("rules.found", { count: found })}</output>
      </search>
      <article ref={book} className={css.book} hidden={found === 0} />
    </>
  );
}
