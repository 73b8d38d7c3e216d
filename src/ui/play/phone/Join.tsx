import { useState } from "react";
import { send } from "../../../store";
import { SESSION_LIMITS, type Assignment, type Lobby } from "../../../table";
import { AssignmentFields, isChosen, needsApproval, noAssignment } from "../shared/AssignmentFields";
import { Button } from "../../kit/Button";
import { Form, Input } from "../../kit/fields";
import { Messages } from "./Messages";

function Waiting({ asking }: { asking: string }) {
  return (
    <section className="phone-sheet paper join">
      <div className="sheet-body stack" role="status">
        <h2 className="title">Waiting for the GM</h2>
        <p>You have asked for {asking}. This page goes on by itself once the GM answers.</p>
      </div>
      <div className="sheet-foot row">
        <Button className="large grow" onClick={() => send({ type: "cancelSeatRequest" })}>
          Cancel
        </Button>
      </div>
    </section>
  );
}

function AwaySeats({ absent }: Pick<Lobby, "absent">) {
  if (absent.length === 0) return null;
  return (
    <section className="stack" aria-label="Back to your seat">
      <h2 className="eyebrow">Were you already playing?</h2>
      {absent.map(({ player, name, seat }) => (
        <Button key={player} onClick={() => send({ type: "rejoin", player })}>
          <span className="clip">
            I am {name} <span className="soft">({seat})</span>
          </span>
        </Button>
      ))}
      <h2 className="eyebrow">Or take a new seat</h2>
    </section>
  );
}

export function Join({ lobby: { name: battle, ships, absent, asking, messages } }: { lobby: Lobby }) {
  const [name, setName] = useState("");
  const [assignment, setAssignment] = useState<Assignment>(() => noAssignment(ships));
  const isNamed = name.trim() !== "";
  const lacking = isNamed
    ? isChosen(assignment)
      ? undefined
      : "Pick a character or a station"
    : "Type your name";
  return (
    <>
      <title>{`Join ${battle} · Weather Gage`}</title>
      <header className="phone-header row">
        <h1 className="title clip">{battle}</h1>
      </header>
      <Messages messages={messages} />
      {asking ? (
        <Waiting asking={asking} />
      ) : (
        <Form className="phone-sheet paper join" onSubmit={() => send({ type: "join", name, assignment })}>
          <div className="sheet-body stack">
            <AwaySeats absent={absent} />
            <Input
              label="Your name"
              autoComplete="given-name"
              maxLength={SESSION_LIMITS.name}
              value={name}
              onText={setName}
            />
            <AssignmentFields musters={ships} assignment={assignment} onChange={setAssignment} />
            {isNamed && (
              <Button className="quiet" onClick={() => send({ type: "rejoinByName", name })}>
                I already have a seat, not shown here
              </Button>
            )}
          </div>
          <div className="sheet-foot row">
            <Button type="submit" className="brass large grow" disabled={lacking !== undefined}>
              {lacking ?? (needsApproval(ships, assignment) ? "Ask the GM for this seat" : "Come aboard")}
            </Button>
          </div>
        </Form>
      )}
    </>
  );
}
