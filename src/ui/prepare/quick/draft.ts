// The quick battle form as it was left. It names its designs and its party, so it has them as they are now.
import { z } from "zod";
import { DEFAULT_PRESET, PRESETS } from "../../../engine";
import { CODECS, CONTROLS } from "../../../formats";
import { dropDraft, keepDraft, readDraft } from "../../../store";
import { CHANGED_PARTY, usualParty } from "../../fields/PartyPicker";
import { withShips, type Orders } from "../shared/quick/orders";
import { builtTo, newShip } from "../shared/quick/ships";

const ship = CODECS.bot.extend({
  key: z.int(),
  name: z.string(),
  side: z.int(),
  designId: z.string(),
  rating: CODECS.rating,
  armor: z.int().optional(),
  control: z.enum(CONTROLS),
  hidden: z.boolean().optional(),
});

const ORDERS = {
  name: "draft/quick-battle",
  schema: z
    .object({
      name: z.string(),
      sides: z.array(z.string()),
      ships: z.array(ship),
      flagship: z.int().nullable(),
      realDice: z.array(z.string()),
      wind: z.object({ from: CODECS.facing, strength: CODECS.windStrength }),
      rain: z.boolean(),
      range: z.int(),
      islands: z.boolean(),
      rules: CODECS.rules,
    })
    .refine(({ ships, sides }) => ships.every(({ side }) => side in sides)),
};

export function firstOrders(): Orders {
  const ours = newShip([], 0);
  return {
    name: "Quick battle",
    sides: ["The party", "The enemy"],
    ships: [ours, newShip([ours], 1)],
    flagship: ours.key,
    party: usualParty().value,
    realDice: [],
    wind: { from: "N", strength: "moderate" },
    rain: false,
    range: 16,
    islands: true,
    rules: PRESETS[DEFAULT_PRESET],
  };
}

export function keepOrders(orders: Orders): void {
  keepDraft(ORDERS, orders);
  if (orders.party === usualParty().value) dropDraft(CHANGED_PARTY);
  else keepDraft(CHANGED_PARTY, orders.party);
}

function lastOrders(): Orders | undefined {
  const left = readDraft(ORDERS);
  if (!left) return undefined;
  const ships = left.ships.map((each) => {
    const { design, designId } = builtTo(each.designId);
    return { ...each, design, designId };
  });
  return withShips({ ...left, ships, party: readDraft(CHANGED_PARTY) ?? usualParty().value }, ships);
}

/** A design that is `offered` becomes that of the first side's first ship. */
export function openingOrders(offered?: string): Orders {
  const orders = lastOrders() ?? firstOrders();
  if (offered === undefined) return orders;
  const ours = orders.ships.find(({ side }) => side === 0) ?? newShip(orders.ships, 0);
  const others = orders.ships.filter((other) => other !== ours);
  const flagship = orders.flagship ?? ours.key;
  return withShips({ ...orders, flagship }, [{ ...ours, ...builtTo(offered) }, ...others]);
}
