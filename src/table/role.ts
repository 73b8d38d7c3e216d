/** Who is at the other end of a connection. A phone is known by its device, whether or not it has a seat yet. */
export type Role = { kind: "gm" } | { kind: "display" } | { kind: "player"; device: string };

export const GM: Role = { kind: "gm" };
