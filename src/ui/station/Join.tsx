import { useState } from "react";
import { send } from "../../store";
import { GATHERING_LIMITS, type Berth, type Lobby } from "../../table";
import { BerthFields, isChosen, noBerth } from "../forms/BerthFields";
import { Button, once } from "../kit/Button";
import { Input } from "../kit/fields";

export function Join({ lobby: { name: battle, ships, absent } }: { lobby: Lobby }) {
  const [name, setName] = useState("");
  const [berth, setBerth] = useState<Berth>(() => noBerth(ships));
  const lacking =
    name.trim() === "" ? "Type your name" : isChosen(berth) ? undefined : "Pick a character or a station";
  return (
    <>
      <title>{`Join ${battle} · Weather Gage`}</title>
      <header className="phone-header">
        <h1 className="title clip">{battle}</h1>
      </header>
      <form
        className="phone-sheet paper join"
        onSubmit={(event) => {
          event.preventDefault();
          send({ type: "join", name, berth });
        }}
      >
        <div className="sheet-body stack">
          {absent.length > 0 && (
            <section className="stack" aria-label="Back to your seat">
              <h2 className="eyebrow">Were you already playing?</h2>
              {absent.map(({ player, name: theirs, seat }) => (
                <Button key={player} onClick={once(() => send({ type: "rejoin", player }))}>
                  <span className="clip">
                    I am {theirs} <span className="soft">({seat})</span>
                  </span>
                </Button>
              ))}
              <h2 className="eyebrow">Or take a new seat</h2>
            </section>
          )}
          <Input
            label="Your name"
            autoComplete="given-name"
            maxLength={GATHERING_LIMITS.name}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
          <BerthFields musters={ships} berth={berth} onChange={setBerth} />
        </div>
        <div className="sheet-foot row">
          <Button type="submit" className="brass large grow" disabled={lacking !== undefined}>
            {lacking ?? "Come aboard"}
          </Button>
        </div>
      </form>
    </>
  );
}
