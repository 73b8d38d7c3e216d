import type { ShipInput } from "../../formats";
import { PARTY_AS_WRITTEN, PARTY_STATIONS } from "../party";

export const COMPANY = "Kestrel's company";

/** The players' ship. Each scenario says where she lies. */
export const KESTREL = {
  id: "kestrel",
  name: "Kestrel",
  side: COMPANY,
  design: "brig",
  control: "manual",
  characters: PARTY_AS_WRITTEN,
  stations: PARTY_STATIONS,
} satisfies ShipInput;
