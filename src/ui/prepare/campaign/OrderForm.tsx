import { useId, type ComponentProps, type ReactNode } from "react";
import type { PortOrder } from "../../../campaign";
import { notify } from "../../../store";
import { Button } from "../../kit/Button";
import { Form } from "../../kit/fields";
import { useCampaign } from "./context";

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
    <Form className="port-order" noValidate onSubmit={onSubmit ?? (() => give(order, { then: onGiven }))}>
      <div className="row fields">
        {children}
        <Button type="submit" className="push" disabled={trouble !== undefined} aria-describedby={reason}>
          {verb}
        </Button>
      </div>
      <p id={reason} className="warn small">
        {!blank && trouble}
      </p>
    </Form>
  );
}

/** One that can't be used can still be reached and pressed, and then says why. */
export function OrderButton({ order, ...rest }: { order: PortOrder } & ComponentProps<typeof Button>) {
  const { give, troubleWith } = useCampaign();
  const trouble = troubleWith(order);
  return (
    <Button
      aria-disabled={trouble !== undefined}
      title={trouble}
      onClick={() => (trouble === undefined ? give(order) : notify(trouble))}
      {...rest}
    />
  );
}
