import type { Face } from "../../api/client";
import { localize } from "../../i18n/glossary";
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
  return (
    <span className={className} style={{ fontSize: `${typeSize(paragraphs, box)}cqw` }}>
      {paragraphs.map((paragraph) => (
        <span key={paragraph}>{emphasised(paragraph, keywords)}</span>
      ))}
    </span>
  );
}

function emphasised(paragraph: string, keywords: string[]) {
  if (keywords.length === 0) return paragraph;
  const any = keywords.toSorted((one, other) => other.length - one.length).join("|");
  const parts = paragraph.split(new RegExp(`(?<!\\p{L})((?:${any})(?: \\d+(?:-\\d+)*)?)`, "iu"));
  // biome-ignore lint/suspicious/noArrayIndexKey: the parts of one sentence never move
  return parts.map((part, place) => (place % 2 ? <b key={place}>{part}</b> : part));
}
