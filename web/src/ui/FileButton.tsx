import { type ComponentProps, useRef } from "react";
import { Button } from "./Button";

type Props = ComponentProps<typeof Button> & { onPick(file: File): void };

export function FileButton({ onPick, ...rest }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button onClick={() => picker.current?.click()} {...rest} />
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) onPick(file);
          target.value = ""; // So that the same file can be picked again, once it is mended.
        }}
      />
    </>
  );
}
