import { useId, type ComponentProps, type ReactNode } from "react";
import type { Topic } from "../../content";
import { figure, SILVER_A_GOLD, type FleetShip, type PortOrder } from "../../engine/port";
import { numberIn } from "../forms/choices";
import { Button, once } from "../kit/Button";
import { Input } from "../kit/fields";
import { RuleLink } from "../reference/RuleLink";
import { useCampaign } from "./context";

export interface ShipProps {
  ship: FleetShip;
}

export function Heading({ topic, children }: { topic?: Topic; children: ReactNode }) {
  return (
    <div className="row port-heading">
      <h3 className="eyebrow grow">{children}</h3>
      {topic && <RuleLink topic={topic} />}
    </div>
  );
}

interface AmountProps {
  label: string;
  initial: number;
  step?: number | "any";
  onChange: (value: number) => void;
}

export function Amount({ label, initial, step, onChange }: AmountProps) {
  return (
    <Input
      {...{ label, step, type: "number", min: 0, defaultValue: initial }}
      onChange={({ target }) => onChange(numberIn(target.value))}
    />
  );
}

export const silverIn = (gold: number): number => Math.round(gold * SILVER_A_GOLD);

/** Typed in gold, and given in silver. A blank is nothing. */
export function Price({ label, onChange }: Pick<AmountProps, "label" | "onChange">) {
  return (
    <Input
      {...{ label: `${label} (gp)`, type: "number", min: 0, step: 0.1, placeholder: "0" }}
      onChange={({ target }) => onChange(silverIn(Number(target.value)))}
    />
  );
}

interface OrderFormProps {
  order: PortOrder;
  /** What its button says. */
  verb: string;
  /** Keeps the reason back from a form that is still blank. */
  blank?: boolean;
  /** In place of giving the order at once. */
  onSubmit?: () => void;
  onGiven?: () => void;
  children?: ReactNode;
}

/** A row of fields, and a button that says why when it can't be used. */
export function OrderForm({ order, verb, blank, onSubmit, onGiven, children }: OrderFormProps) {
  const { give, troubleWith } = useCampaign();
  const [trouble, reason] = [troubleWith(order), useId()];
  return (
    <form
      className="port-order"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (onSubmit) onSubmit();
        else give(order);
        onGiven?.();
      }}
    >
      <div className="row fields">
        {children}
        <Button
          type="submit"
          className="push"
          disabled={trouble !== undefined}
          aria-describedby={reason}
          onClick={(event) => {
            if (event.detail > 1) event.preventDefault();
          }}
        >
          {verb}
        </Button>
      </div>
      <p id={reason} className="warn small">
        {!blank && trouble}
      </p>
    </form>
  );
}

export function OrderButton({ order, ...rest }: { order: PortOrder } & ComponentProps<typeof Button>) {
  const { give, troubleWith } = useCampaign();
  const trouble = troubleWith(order);
  return (
    <Button disabled={trouble !== undefined} title={trouble} onClick={once(() => give(order))} {...rest} />
  );
}

interface GaugeProps {
  label: string;
  value: number;
  most: number;
  /** In place of "value / most". */
  text?: string;
  /** It is filled with a load, and is the worse for being full. */
  load?: boolean;
}

export function Gauge({ label, value, most, text = `${figure(value)} / ${figure(most)}`, load }: GaugeProps) {
  const share = most === 0 ? Math.min(1, value) : value / most;
  const wear = share < 0.25 ? "bad" : share < 0.75 ? "warn" : "good";
  return (
    <span className="port-gauge">
      <span className="row small">
        <span className="grow clip">{label}</span> <b>{text}</b>
      </span>
      <span className={`port-bar ${load ? (value > most ? "bad" : "laden") : wear}`}>
        <span style={{ width: `${Math.min(1, share) * 100}%` }} />
      </span>
    </span>
  );
}

export function Figures({ figures }: { figures: [name: string, value: ReactNode, note?: ReactNode][] }) {
  return (
    <dl className="port-figures">
      {figures.map(([name, value, note]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <b>{value}</b> {note && <span className="soft small">{note}</span>}
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** A list with one entry put in or taken out. */
export const toggled = <Entry,>(list: Entry[], entry: Entry): Entry[] =>
  list.includes(entry) ? list.filter((other) => other !== entry) : [...list, entry];
