import { count } from "../common/words";
import { battleForm, describeDocument, documentForm, documentName, type Contents } from "../formats";
import { load } from "./load";
import { print, printJson } from "./terminal";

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
  contents.kind === "battle" ? battleForm(contents.record) : documentForm(contents);

function described(contents: Contents): string {
  if (contents.kind !== "battle") return `${documentName(contents)} is ${describeDocument(contents)}.`;
  const { name, scenario, steps } = contents.record;
  return `${name} is a battle of ${count(scenario.ships.length, "ship")} and ${count(steps.length, "command")}.`;
}
