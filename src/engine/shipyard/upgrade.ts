export type { Change, Fitting, Upgrade } from "../schema/upgrade";

export const VESSELS = ["ship", "airship", "submersible"] as const;
