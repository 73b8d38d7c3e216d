import { battleForm, designForm, type Contents } from "../formats";
import { load } from "./load";
import { plural, print, printJson } from "./terminal";

export async function check(files: string[], { json }: { json?: boolean }): Promise<void> {
  const sound: Contents[] = [];
  for (const file of files) {
    const contents = await load(file, "check");
    if (!contents) continue;
    sound.push(contents);
    if (!json) print(`${file}: OK. ${described(contents)}`);
  }
  // A list with gaps would no longer line up with the files that were named.
  if (json && sound.length === files.length) printJson(sound.map(formOf));
}

const formOf = (contents: Contents) =>
  contents.kind === "design" ? designForm(contents.design) : battleForm(contents.record);

function described(contents: Contents): string {
  if (contents.kind === "design") {
    const { name, kind, hull, batteries } = contents.design;
    const guns = batteries.reduce((sum, battery) => sum + battery.guns, 0);
    return kind === "creature"
      ? `${name} is a creature with ${plural(hull, "hit point")} and ${plural(guns, "attack")}.`
      : `${name} is ${kind === "airship" ? "an" : "a"} ${kind} with ${plural(hull, "hull point")} and ${plural(guns, "gun")}.`;
  }
  const { name, scenario, steps } = contents.record;
  return `${name} is a battle of ${plural(scenario.ships.length, "ship")} and ${plural(steps.length, "command")}.`;
}
