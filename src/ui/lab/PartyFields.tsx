import { useState } from "react";
import { PARTY, PARTY_STATIONS } from "../../content";
import { isStation, STATION_NAMES, STATIONS, type Improvisation } from "../../engine";
import { BOUNDS, type Party } from "../../formats";
import { useDocuments } from "../../store";
import { Pick } from "../kit/fields";
import type { Plan } from "./plan";

type Member = Party["members"][number];

const READY_MADE: Party = {
  name: "The ready-made party",
  members: PARTY.map((sheet) => ({
    sheet,
    post: STATIONS.find((station) => PARTY_STATIONS[station] === sheet.id) ?? "none",
  })),
};

const postText = ({ post }: Member) =>
  isStation(post) ? STATION_NAMES[post] : post === "none" ? "No station" : "Gunner";

function withUses({ uses: _, ...action }: Improvisation, typed: number): Improvisation {
  const [fewest, most] = BOUNDS.uses;
  return Number.isNaN(typed)
    ? action
    : { ...action, uses: Math.max(fewest, Math.min(most, Math.round(typed))) };
}

function MemberRow({ member, onChange }: { member: Member; onChange: (member: Member) => void }) {
  const { sheet } = member;
  const setAction = (index: number, action: Improvisation) =>
    onChange({ ...member, sheet: { ...sheet, actions: sheet.actions.with(index, action) } });
  return (
    <li>
      <b>{sheet.name}</b> <span className="soft">{postText(member)}</span>
      {sheet.actions.map((action, index) => (
        <label key={index} className="row small lab-uses">
          <span className="grow clip">{action.name}: uses a battle</span>
          <input
            type="number"
            min={1}
            placeholder="No limit"
            value={action.uses ?? ""}
            onChange={({ target }) => setAction(index, withUses(action, target.valueAsNumber))}
          />
        </label>
      ))}
    </li>
  );
}

/** Uses that are changed here are for this matchup, and leave the kept party as it is. */
export function PartyFields({
  plan: { party, record },
  onChange,
}: {
  plan: Plan;
  onChange: (changes: Partial<Plan>) => void;
}) {
  const parties = [null, ...useDocuments("party").map(({ value }) => value), READY_MADE];
  const [picked, setPicked] = useState(party && parties.find((other) => other?.name === party.name));
  const nobody = record ? "As the scenario has them" : "No named characters";
  return (
    <>
      <Pick
        label="Party aboard"
        options={parties.map((each, index) => [String(index), each?.name ?? nobody])}
        value={String(party ? parties.indexOf(picked ?? null) : 0)}
        onPick={(index) => {
          setPicked(parties[Number(index)]);
          onChange({ party: parties[Number(index)] ?? null });
        }}
      />
      <ul className="stack">
        {party?.members.map((member, index) => (
          <MemberRow
            key={member.sheet.id}
            member={member}
            onChange={(changed) =>
              onChange({ party: { ...party, members: party.members.with(index, changed) } })
            }
          />
        ))}
      </ul>
    </>
  );
}
