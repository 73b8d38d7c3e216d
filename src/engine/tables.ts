/** The numbers that stand in for tables which the sources lack. A battle carries its own, for the GM to change. */
export const USUAL_TABLES = {
  sailDamage: { under75: 75, under50: 50, under25: 25 },
  loyalty: { mutinous: -2, sullen: -1, steady: 0, loyal: 1, devoted: 2 },
  taskDc: {
    trim: 5,
    tack: 10,
    furl: 5,
    row: 5,
    anchor: 5,
    moor: 5,
    boat: 5,
    underWay: 10,
    fightFire: 5,
    shore: 10,
    grapple: 12,
    cutLines: 12,
    board: 10,
  },
  crew: { closeQuartersDice: 6, aimRange: 2, lookoutRange: 20 },
  hazards: { lineDc: 10, lineDice: 1, boomDc: 12, boomDice: 2, sailorHp: 10 },
  sailPercent: { calm: 0, light: 50, moderate: 100, strong: 100, gale: 100 },
  sailBonus: { calm: 0, light: 0, moderate: 0, strong: 1, gale: 2 },
  oarPercent: { calm: 100, light: 100, moderate: 100, strong: 100, gale: 50 },
  oarBonus: { calm: 0, light: 0, moderate: 0, strong: -1, gale: 0 },
  windDc: { calm: 0, light: 0, moderate: 0, strong: 2, gale: 5 },
  trim: { running: 1, outOfTrim: -1 },
  fireGrowth: { face1: -1, face2: 0, face3: 1, face4: 1 },
  fire: { criticalIntensity: 2, grappledDc: 10 },
  floodStage: { dex: 1, speed: 1, shoringDc: 2 },
};

export type Tables = typeof USUAL_TABLES;
export type TableName = keyof Tables;
export type TableChanges = { [Name in TableName]?: Partial<Tables[Name]> };

export const TABLE_NAMES = Object.keys(USUAL_TABLES) as TableName[];

/** The least and the most that each table's numbers may be. */
export const TABLE_BOUNDS: Record<TableName, readonly [number, number]> = {
  sailDamage: [0, 100],
  loyalty: [-10, 10],
  taskDc: [0, 40],
  crew: [1, 50],
  hazards: [1, 50],
  sailPercent: [0, 200],
  sailBonus: [-10, 10],
  oarPercent: [0, 200],
  oarBonus: [-10, 10],
  windDc: [-20, 20],
  trim: [-10, 10],
  fireGrowth: [-5, 5],
  fire: [0, 40],
  floodStage: [0, 10],
};

export const changedTables = (tables: Tables, changes: TableChanges = {}): Tables =>
  Object.fromEntries(TABLE_NAMES.map((name) => [name, { ...tables[name], ...changes[name] }])) as Tables;
