import { X } from "lucide-react";
import { send } from "../../../store";
import { IconButton } from "../../kit/Button";

/** What the table has to tell this phone. They come one at a time, the latest first, to leave room for the keypad. */
export function Messages({ messages }: { messages: string[] }) {
  return (
    <div className="messages" aria-live="polite">
      {messages.slice(-1).map((text) => (
        <div key={text} className="row paper">
          <p className="grow">{text}</p>
          <IconButton
            label="Dismiss"
            icon={X}
            className="quiet"
            onClick={() => send({ type: "dismissMessage", text })}
          />
        </div>
      ))}
    </div>
  );
}
