// What a task in the plan can be given besides its group.
import { HandHelping } from "lucide-react";
import { toggled } from "../../../../common/lists";
import { USUAL_OARSMEN, type Task } from "../../../../engine";
import type { CrewView } from "../../../../table";
import { IconButton } from "../../../kit/Button";
import { Input, Toggle } from "../../../kit/fields";
import { Menu, MenuCheck, MenuHeading } from "../../../kit/Menu";

interface TaskProps {
  task: Task;
  crew: CrewView;
  onChange: (task: Task) => void;
}

export function BoatLoad({ task, crew, onChange }: TaskProps) {
  const { passengers = [] } = task;
  return (
    <div className="row wrap tags boat-load" role="group" aria-label="Who goes in the boat">
      <Input
        label="Hands"
        narrow
        type="number"
        min={0}
        placeholder={String(USUAL_OARSMEN)}
        value={task.hands ?? ""}
        onText={(text) => onChange({ ...task, hands: text === "" ? undefined : Number(text) })}
      />
      {crew.passengers.map(({ id, name }) => (
        <Toggle
          key={id}
          on={passengers.includes(id)}
          onToggle={(on) =>
            onChange({
              ...task,
              passengers: toggled(passengers, id, on),
            })
          }
        >
          {name}
        </Toggle>
      ))}
    </div>
  );
}

export function Assist({ task, crew, onChange }: TaskProps) {
  const helper = crew.helpers.find(({ id }) => id === task.assist);
  return (
    <Menu
      trigger={
        <IconButton
          label={helper ? `${helper.name} assists` : "Have a character assist"}
          icon={HandHelping}
          className="quiet"
          aria-pressed={!!helper}
        />
      }
    >
      <MenuHeading>Advantage, for their action</MenuHeading>
      {crew.helpers.map(({ id, name }) => (
        <MenuCheck
          key={id}
          icon={HandHelping}
          on={id === task.assist}
          onToggle={(on) => onChange({ ...task, assist: on ? id : undefined })}
        >
          {name}
        </MenuCheck>
      ))}
    </Menu>
  );
}
