import type { LucideIcon } from "lucide-react";
import type { ComponentProps, MouseEvent } from "react";

type ButtonProps = ComponentProps<"button"> & { icon?: LucideIcon };

export function Button({ icon: Icon, className = "", children, ...rest }: ButtonProps) {
  return (
    <button type="button" className={`button ${className}`} {...rest}>
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

export function IconButton({ label, className = "", ...rest }: ButtonProps & { label: string }) {
  return <Button aria-label={label} title={label} className={`icon ${className}`} {...rest} />;
}

/** The second click of a double click would land on whatever the next turn has put under the pointer. */
export const once =
  (act: () => void) =>
  ({ detail }: MouseEvent): void => {
    if (detail <= 1) act();
  };
