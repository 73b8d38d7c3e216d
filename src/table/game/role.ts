/** Who is at the other end of a connection. A phone is known by its device, whether or not it has a seat yet. */
export type Role = { kind: "gm" } | { kind: "display" } | { kind: "player"; device: string };

/** How the GM is named among the players. */
export const THE_GM = "the GM";

export const GM: Role = { kind: "gm" };
