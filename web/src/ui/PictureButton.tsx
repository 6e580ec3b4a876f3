import { type ComponentProps, useLayoutEffect, useRef } from "react";

const NO_ROOM = { all: "unset", position: "absolute" } as const;

/**
 * A card or a piece to press. What is drawn on it is one picture, which `says` describes in full,
 * its name included. The parts get no wrapper, so that each game can style them as its children.
 */
export function PictureButton({ says, children, ...rest }: ComponentProps<"button"> & Says) {
  const description = useRef<HTMLDataElement>(null);
  useLayoutEffect(() => {
    for (const part of description.current?.parentElement?.children ?? []) {
      if (part !== description.current) part.ariaHidden = "true";
    }
  });
  return (
    <button type="button" {...rest}>
      {children}
      <data ref={description} role="img" aria-label={says} style={NO_ROOM} />
    </button>
  );
}

interface Says {
  says: string;
}
