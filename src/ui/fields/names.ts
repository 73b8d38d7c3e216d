const NAMES = [
  "Sea Hawk",
  "Black Marrow",
  "Merry Thistle",
  "Widow's Tithe",
  "Grey Petrel",
  "Red Wake",
  "Fair Errand",
  "Old Grudge",
];

export function freshShipName(fleet: readonly { name: string }[]): string {
  return NAMES.find((name) => !fleet.some((ship) => ship.name === name)) ?? `Ship ${fleet.length + 1}`;
}
