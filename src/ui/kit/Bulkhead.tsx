import { Component, type ReactNode } from "react";
import { Button } from "./Button";
import "./bulkhead.css";

interface BreachProps {
  /** Such as "The map". */
  part: string;
  onRetry: () => void;
  children?: ReactNode;
}

export function Breach({ part, onRetry, children }: BreachProps) {
  return (
    <div className="breach paper stack" role="alert">
      <p>
        <b>{part} has stopped working.</b> Everything that you did before is saved. {children}
      </p>
      <div className="row">
        <Button className="brass" onClick={onRetry}>
          Try again
        </Button>
        <Button onClick={() => location.reload()}>Reload the page</Button>
      </div>
    </div>
  );
}

interface BulkheadProps {
  part: string;
  /** What else to say, or to keep going, while it is down. */
  meanwhile?: ReactNode;
  children: ReactNode;
}

/** Keeps a crash in one part of the screen from sinking the rest. */
export class Bulkhead extends Component<BulkheadProps, { breached: boolean }> {
  override state = { breached: false };

  static getDerivedStateFromError() {
    return { breached: true };
  }

  override render() {
    const { part, meanwhile, children } = this.props;
    if (!this.state.breached) return children;
    return (
      <Breach part={part} onRetry={() => this.setState({ breached: false })}>
        {meanwhile}
      </Breach>
    );
  }
}
