import { useRef, type ComponentProps } from "react";
import { inBackground } from "../../store";
import { Button } from "./Button";

interface FileButtonProps extends ComponentProps<typeof Button> {
  /** What kind of file is wanted. */
  wants: string;
  multiple?: boolean;
  onFile: (file: File, ...others: File[]) => Promise<void>;
}

export function FileButton({ wants, multiple, onFile, ...button }: FileButtonProps) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        multiple={multiple}
        hidden
        aria-label={wants}
        onChange={({ currentTarget }) => {
          const [file, ...others] = currentTarget.files ?? [];
          if (file) inBackground(onFile(file, ...others));
          // So that the same file can be picked again once it is mended.
          currentTarget.value = "";
        }}
      />
    </>
  );
}
