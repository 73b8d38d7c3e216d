import { PURPOSES, type Design, type Script } from "../../src/engine";
import {
  beginCampaign,
  carryOut,
  fitOut,
  type Campaign,
  type FleetShip,
  type PortEvent,
  type PortOrder,
} from "../../src/campaign";
import { person, ship } from "./fleet";

/** The test brig, with room for 10 tons, 500 portions, 60 people and 20 berths. She needs 10 hands and has 20. */
export function brig(changes: Partial<Design> = {}): Design {
  const { design } = ship("hawk");
  return { ...design, cargo: 10, provisions: 500, crew: { ...design.crew, max: 60 }, ...changes };
}

/** +5 with her own carpenter's tools. */
const EDDA = person("edda", { str: 16, proficient: ["carpentersTools"] });

/** In port with 10,000 gp. Aboard the Hawk are Edda, Ada (+0), 50 units of materials and tools for three. */
export function harbour(hawk: Partial<FleetShip> = {}, others: Record<string, Partial<FleetShip>> = {}) {
  const campaign = beginCampaign({
    seed: 1,
    purse: 100_000,
    ship: { name: "Hawk", design: brig() },
    party: [
      { sheet: EDDA, post: "carpenter" },
      { sheet: person("ada"), post: "helm" },
    ],
  });
  const ships = Object.entries({ hawk: { materials: 50, ...hawk }, ...others }).map(([id, changes]) => ({
    ...fitOut(id, id.charAt(0).toUpperCase() + id.slice(1), brig(), "port"),
    ...changes,
  }));
  const party = campaign.party.map((mate) => ({ ...mate, ship: "hawk" }));
  return new ScriptedCampaign({ ...campaign, ships, party });
}

/** A campaign in which every order must state all of its dice, and no more. */
export class ScriptedCampaign {
  events: PortEvent[] = [];

  constructor(public state: Campaign) {}

  get hawk(): FleetShip {
    return this.ship("hawk");
  }

  ship(id: string): FleetShip {
    const found = this.state.ships.find((other) => other.id === id);
    if (!found) throw new Error(`The fleet has no "${id}".`);
    return found;
  }

  give(order: PortOrder): this {
    const result = carryOut(this.state, order);
    if (result.status !== "done") throw new Error(result.status === "refused" ? result.reason : "It asks.");
    const listed = (rolls: Script["rolls"] = {}) =>
      PURPOSES.flatMap((purpose) => rolls[purpose] ?? []).length;
    const made = result.events.filter(({ type }) => type === "tested" || type === "rolled").length;
    if (made > listed(order.rolls)) throw new Error("A roll was not scripted.");
    [this.state, this.events] = [result.campaign, result.events];
    return this;
  }

  refusal(order: PortOrder): string | undefined {
    const result = carryOut(this.state, order);
    return result.status === "refused" ? result.reason : undefined;
  }
}
