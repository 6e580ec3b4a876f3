import { type KeyboardEvent, useId, useRef } from "react";
import { flushSync } from "react-dom";
import type { Face, Schemas } from "../../api/client";
import { language } from "../../i18n/language";
import { usePhrases } from "../context";
import css from "./Editor.module.css";

interface Props {
  text: string;
  /** About this very text, once it has come. */
  advice?: Schemas["CardDraftCheck"];
  /** It has the standard wording. There is none for a card with mistakes. */
  face?: Face;
  /** What to type, while it is empty. */
  hint?: string;
  onChange(text: string): void;
  onCaret(place: number): void;
}

const MOST_TEXT = 1000;

const lettersOf = (text: string) => text.toLowerCase().replace(/[\s.]/g, "");

/** A card's text, with its mistakes underlined, the words that could come next, and how it reads. */
export function TextBox({ text, advice, face, hint, onChange, onCaret }: Props) {
  const t = usePhrases();
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  // The server counts letters, and a browser counts halves of some.
  const letters = [...text];
  const slice = (from: number, to?: number) => letters.slice(from, to).join("");
  const caretOf = ({ value, selectionStart }: HTMLTextAreaElement) =>
    [...value.slice(0, selectionStart)].length;
  const offers = advice?.completions ?? [];
  const standard = {
    en: face?.paragraphs.join(" ") ?? "",
    ru: face?.paragraphs.map((one) => face.russian[one] ?? one).join(" ") ?? "",
  };
  const typedIn = /[а-я]{3}/i.test(text.replace(/[«"].*?[»"]|By hand:.*/gi, "")) ? "ru" : "en";
  const reworded = standard.en !== "" && lettersOf(standard[typedIn]) !== lettersOf(text);
  const languages = new Set<"en" | "ru">([typedIn, language]);
  const cuts = [0, ...(advice?.marks.flat() ?? []), letters.length];

  function complete([start, words]: Schemas["Completion"]) {
    const field = box.current;
    if (!field) return;
    const before = slice(0, start).trimEnd();
    const gap = /^[.,:;]/.test(words) || !before ? "" : /\s*$/.exec(slice(0, start))?.[0] || " ";
    const typed = `${before}${gap}${words} `;
    flushSync(() => onChange(typed + slice(caretOf(field)).replace(/^ /, "")));
    field.focus();
    field.setSelectionRange(typed.length, typed.length);
    onCaret(caretOf(field));
  }

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>) {
    const [first] = offers;
    const begun = first && first[0] < caretOf(event.currentTarget);
    if (event.key !== "Tab" || event.shiftKey || !begun) return;
    event.preventDefault();
    complete(first);
  }

  return (
    <div className={css.text}>
      <label htmlFor={id}>{t("column.text")}</label>
      <div className={css.box}>
        <p aria-hidden="true">
          {cuts.slice(1).map((end, n) =>
            // biome-ignore lint/suspicious/noArrayIndexKey: the parts are cut afresh each time
            n % 2 ? <u key={n}>{slice(cuts[n] ?? 0, end)}</u> : slice(cuts[n] ?? 0, end),
          )}{" "}
        </p>
        <textarea
          id={id}
          ref={box}
          value={text}
          maxLength={MOST_TEXT}
          spellCheck={false}
          placeholder={hint ?? t("editor.hint")}
          onChange={({ target }) => {
            onChange(target.value);
            onCaret(caretOf(target));
          }}
          onSelect={({ currentTarget }) => onCaret(caretOf(currentTarget))}
          onKeyDown={onKeyDown}
        />
      </div>
      <fieldset className={css.offers} aria-label={t("editor.offers")}>
        {offers.map((offer) => (
          <button key={offer.join()} type="button" tabIndex={-1} onClick={() => complete(offer)}>
            {offer[1]}
          </button>
        ))}
      </fieldset>
      {reworded && (
        <section className={css.standard} aria-label={t("editor.standard")}>
          <h3>{t("editor.standard")}</h3>
          {[...languages].map((lang) => (
            <p key={lang} lang={lang}>
              {standard[lang]}
            </p>
          ))}
        </section>
      )}
    </div>
  );
}
