import { classesOf, LOOKS, MOUNTS, type Kind } from "../../../engine";
import { wordOptions } from "../../fields/choices";
import type { Options } from "../../kit/fields";

export const LOOK_OPTIONS: Options = [["", "As her class"], ...wordOptions(LOOKS)];
export const MOUNT_OPTIONS: Options = wordOptions(MOUNTS).map(([mount, name]) => [
  mount,
  mount === "any" ? "All round" : name,
]);

const SIZES = ["rowboat", "cutter", "brig", "frigate", "galleon", "ship of the line"];

export const classOptions = (kind: Kind = "ship"): Options =>
  classesOf(kind).map((size) => [String(size), `${size}: ${SIZES[size] ?? ""}`]);
