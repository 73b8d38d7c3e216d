import type { TaskName, TaskRule } from "../task";
import { BOARDING_TASKS } from "./boarding";
import { BOAT_TASKS } from "./boats";
import { EMERGENCY_TASKS } from "./emergencies";
import { GUN_TASKS } from "./guns";
import { MOORING_TASKS } from "./mooring";
import { SAILING_TASKS } from "./sails";
import { WATCH_TASKS } from "./watch";

export const TASKS: Record<TaskName, TaskRule> = {
  ...GUN_TASKS,
  ...EMERGENCY_TASKS,
  ...SAILING_TASKS,
  ...MOORING_TASKS,
  ...WATCH_TASKS,
  ...BOARDING_TASKS,
  ...BOAT_TASKS,
};
