import hand from "icon:hand";
import type { Face } from "../../api/client";
import { localize } from "../../i18n/glossary";
import { Icon } from "../../ui/Icon";
import { type TextBox, typeSize } from "./faces";

interface Props {
  face: Face;
  box: TextBox;
  className?: string;
}

/** A card's text, as large as fits, with its keywords in bold. */
export function CardText({ face, box, className }: Props) {
  const paragraphs = face.paragraphs.map((paragraph) => localize(paragraph));
  const keywords = face.keywords.map((keyword) => localize(keyword));
  const run = paragraphs.length - face.unread.length;
  return (
    <span className={className} style={{ fontSize: `${typeSize(paragraphs, box)}cqw` }}>
      {[...paragraphs.entries()].map(([place, paragraph]) => (
        <span key={place}>{place < run ? emphasised(paragraph, keywords) : marked(paragraph)}</span>
      ))}
    </span>
  );
}

/** A sentence that is played by hand, after its label. */
function marked(paragraph: string) {
  const colon = paragraph.indexOf(":") + 1;
  return (
    <>
      <b>
        <Icon outline={hand} /> {paragraph.slice(0, colon)}
      </b>
      <i>{paragraph.slice(colon)}</i>
    </>
  );
}

function emphasised(paragraph: string, keywords: string[]) {
  if (keywords.length === 0) return paragraph;
  const any = keywords.toSorted((one, other) => other.length - one.length).join("|");
  const parts = paragraph.split(new RegExp(`(?<!\\p{L})((?:${any})(?: \\d+(?:-\\d+)*)?)`, "iu"));
  // biome-ignore lint/suspicious/noArrayIndexKey: the parts of one sentence never move
  return parts.map((part, place) => (place % 2 ? <b key={place}>{part}</b> : part));
}
