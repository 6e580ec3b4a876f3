import type { CSSProperties } from "react";
import { lookOf } from "./looks";
import css from "./Sprite.module.css";
import { bitmapOf, type Look, outlined, painted, stamp } from "./sheets";

const UNKNOWN: Look = ["chest"];
const pictures = new Map<string, { src: string; width: number }>();

export function pictureOf(look: Look): { src: string; width: number } {
  let picture = pictures.get(look.join());
  if (!picture) {
    const bitmap = outlined(bitmapOf(look));
    const width = bitmap.width + 2;
    picture = { width, src: painted(width, bitmap.height + 2, (pen) => stamp(pen, bitmap, 1, 1)) };
    pictures.set(look.join(), picture);
  }
  return picture;
}

/** A picture of an id or a look. Each of its pixels is `--px` wide. */
export function Sprite({ of, className = "" }: { of: string | Look; className?: string }) {
  const { src, width } = pictureOf(typeof of === "string" ? (lookOf(of) ?? UNKNOWN) : of);
  return (
    <img
      className={`${css.sprite} ${className}`}
      style={{ "--pixels": width } as CSSProperties}
      src={src}
      alt=""
      draggable={false}
    />
  );
}
