// Small records in the shapes that 5etools and Foundry VTT write.

export const SHOT =
  "{@atk rw} {@hit 5} to hit, range 150/600 ft., one target. {@h}13 ({@damage 2d10 + 2}) piercing damage.";

export const lugger = (changes: object = {}) => ({
  name: "Lugger",
  source: "Test",
  vehicleType: "SHIP",
  capCrew: 24,
  capPassenger: 6,
  capCargo: 30,
  pace: 3,
  str: 17,
  dex: 7,
  con: 15,
  hull: { ac: 14, hp: 240, dt: 12 },
  control: [{ name: "Tiller", hp: 35 }],
  movement: [{ name: "Sails", hp: 90, speed: [{ mode: "water", entries: ["35 ft.; 10 ft. upwind"] }] }],
  weapon: [{ name: "Scorpions", count: 5, hp: 20, entries: [SHOT] }],
  ...changes,
});

export const hero = (system: object = {}, items: object[] = [], rest: object = {}) => ({
  name: "Wenna",
  type: "character",
  system: {
    abilities: {
      str: { value: 12 },
      dex: { value: 18, proficient: 1 },
      con: { value: 14 },
      wis: { value: 16 },
    },
    attributes: { hp: { max: null }, ac: { calc: "default" } },
    ...system,
  },
  items: [{ name: "Rogue", type: "class", system: { levels: 3, hitDice: "d8" } }, ...items],
  ...rest,
});
