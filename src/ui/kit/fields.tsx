import { useId, type ComponentProps, type ReactNode } from "react";

export type Options<Value extends string = string> = readonly (readonly [value: Value, label: string])[];

interface Labelled {
  label: string;
  narrow?: boolean;
}

function Field({ label, narrow, children }: Labelled & { children: (id: string) => ReactNode }) {
  const id = useId();
  return (
    <div className={narrow ? "field narrow" : "field"}>
      <span>
        <label htmlFor={id}>{label}</label>
      </span>
      {children(id)}
    </div>
  );
}

export function Input({ label, narrow, ...rest }: Labelled & ComponentProps<"input">) {
  return <Field {...{ label, narrow }}>{(id) => <input id={id} autoComplete="off" {...rest} />}</Field>;
}

export function TextArea({ label, ...rest }: Labelled & ComponentProps<"textarea">) {
  return <Field label={label}>{(id) => <textarea id={id} {...rest} />}</Field>;
}

export function Select({
  label,
  narrow,
  options,
  ...rest
}: Labelled & ComponentProps<"select"> & { options: Options }) {
  return (
    <Field {...{ label, narrow }}>
      {(id) => (
        <select id={id} {...rest}>
          {options.map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** A select that takes effect at once. */
export function Pick<Value extends string>({
  onPick,
  ...rest
}: Labelled & { options: Options<Value>; value: Value; disabled?: boolean; onPick: (value: Value) => void }) {
  const pick = (index: number) => {
    const option = rest.options[index];
    if (option) onPick(option[0]);
  };
  return <Select {...rest} onChange={({ target }) => pick(target.selectedIndex)} />;
}

/** An input that takes effect on Enter or on leaving it, and then shows whatever the value has become. */
export function Entry({
  value,
  onEnter,
  ...rest
}: Labelled &
  Omit<ComponentProps<"input">, "value"> & { value: string | number; onEnter: (text: string) => void }) {
  return (
    <Input
      key={value}
      defaultValue={value}
      onKeyDown={({ key, currentTarget }) => {
        if (key === "Enter") currentTarget.blur();
      }}
      onBlur={({ currentTarget }) => {
        const typed = currentTarget.value.trim();
        currentTarget.value = String(value);
        if (typed !== String(value)) onEnter(typed);
      }}
      {...rest}
    />
  );
}

export function Check({ label, ...rest }: { label: ReactNode } & ComponentProps<"input">) {
  return (
    <label className="check">
      <input type="checkbox" {...rest} />
      {label}
    </label>
  );
}

export function Toggle({
  on,
  onToggle,
  children,
}: {
  on: boolean;
  onToggle: (on: boolean) => void;
  children: ReactNode;
}) {
  return (
    <button type="button" className="chip" aria-pressed={on} onClick={() => onToggle(!on)}>
      {children}
    </button>
  );
}

export function Problem({ children }: { children: ReactNode }) {
  return children ? (
    <p className="problem small" role="alert">
      {children}
    </p>
  ) : null;
}
