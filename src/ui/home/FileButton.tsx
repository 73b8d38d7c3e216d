import { useRef, type ComponentProps } from "react";
import { inBackground } from "../../store";
import { Button } from "../kit/Button";

interface FileButtonProps extends ComponentProps<typeof Button> {
  /** What kind of file is wanted. */
  wants: string;
  onFile: (file: File) => Promise<void>;
}

export function FileButton({ wants, onFile, ...button }: FileButtonProps) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        hidden
        aria-label={wants}
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) inBackground(onFile(file));
          // So that the same file can be picked again once it is mended.
          currentTarget.value = "";
        }}
      />
    </>
  );
}
