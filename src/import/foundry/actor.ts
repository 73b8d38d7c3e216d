import { isGroup } from "../../engine/schema/shapes";
import { at, groupsIn, textIn, wordIn, type JsonObject } from "../loose";

/** An actor or one of its items. */
export interface Entity {
  id: string;
  name: string;
  type: string;
  /** The game system's own fields. */
  system: JsonObject;
  effects: JsonObject[];
  items: Entity[];
}

/** The root was `data` before version 2 of the system. A file's version stamp can't be trusted to say which. */
const systemOf = (record: JsonObject) => [record.system, record.data].find(isGroup);

export const isEntity = (record: JsonObject): boolean => "type" in record && systemOf(record) !== undefined;

export const entityFrom = (record: JsonObject): Entity => ({
  id: textIn(record._id),
  name: textIn(record.name).replace(/\s+/g, " "),
  type: wordIn(record.type),
  system: systemOf(record) ?? {},
  effects: groupsIn(record.effects),
  items: groupsIn(record.items).map(entityFrom),
});

/** "heavy", "shield" or "vehicle". */
export const equipmentType = ({ system }: Entity): string =>
  wordIn(at(system, "type.value")) || wordIn(at(system, "armor.type"));

const DEFENCES = { di: "immunities", dr: "resistances", dv: "vulnerabilities", ci: "immunity to conditions" };

export const defencesOf = ({ system }: Entity): string[] =>
  Object.entries(DEFENCES).flatMap(([key, label]) => {
    const kinds = [at(system, `traits.${key}.value`), at(system, `traits.${key}.custom`)]
      .flat()
      .map(textIn)
      .filter(Boolean);
    if (kinds.length === 0) return [];
    return key === "ci" ? label : `${label} (${kinds.join(", ")})`;
  });
