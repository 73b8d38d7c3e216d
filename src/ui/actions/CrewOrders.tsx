import { Ban, ChevronDown, Crosshair, HandHelping } from "lucide-react";
import { toggled } from "../../common/lists";
import { lowerFirst } from "../../common/words";
import { isWeakened, type Command, type Group, type Task } from "../../engine";
import { setTasks, useBattle, type Plan } from "../../store";
import type { CrewView, GroupOrders, ShipDetails, Variant } from "../../table";
import { IconButton } from "../kit/Button";
import { Input, Toggle } from "../kit/fields";
import { Menu, MenuCheck, MenuHeading, MenuItem, SubMenu } from "../kit/Menu";
import { percent } from "../odds";
import { RuleLink } from "../reference/RuleLink";
import { oddsOf, testText } from "./OfferButton";
import "./crew.css";

function taskIn(command: Command): Task | undefined {
  if (command.type !== "task") return undefined;
  const { task, group, section, target, aim } = command;
  return { task, group, ...(section && { section }), ...(target && { target }), ...(aim && { aim }) };
}

/** The bot may leave out what a task is done to, when there is only one thing that it could be. */
function isFor(task: Task, { command }: Variant): boolean {
  const offered = taskIn(command);
  return (["task", "section", "target", "aim"] as const).every(
    (field) => (task[field] ?? offered?.[field]) === offered?.[field],
  );
}

function BoatLoad({ task, crew, onChange }: { task: Task; crew: CrewView; onChange: (task: Task) => void }) {
  const { passengers = [] } = task;
  return (
    <div className="row wrap tags boat-load" role="group" aria-label="Who goes in the boat">
      <Input
        label="Hands"
        narrow
        type="number"
        min={0}
        placeholder="4"
        value={task.hands ?? ""}
        onChange={({ target }) =>
          onChange({ ...task, hands: target.value === "" ? undefined : Number(target.value) })
        }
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

function Assist({ task, crew, onChange }: { task: Task; crew: CrewView; onChange: (task: Task) => void }) {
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

function TaskItems({ offers, onChange }: Pick<GroupOrders, "offers"> & { onChange: (task?: Task) => void }) {
  return (
    <>
      <MenuItem icon={Crosshair} onSelect={() => onChange()}>
        Stand by the guns
      </MenuItem>
      {offers.flatMap(({ effect, variants }) =>
        variants.map((variant) => (
          <MenuItem
            key={variant.label}
            aside={variant.test && oddsOf(variant)}
            onSelect={() => onChange(taskIn(variant.command))}
          >
            {variant.label} <span className="soft small">{lowerFirst(effect)}</span>
          </MenuItem>
        )),
      )}
      <SubMenu icon={Ban} label="Not possible now">
        {offers.map(
          ({ name, reason }) =>
            reason !== undefined && (
              <MenuItem key={name} reason={reason}>
                {name}
              </MenuItem>
            ),
        )}
      </SubMenu>
    </>
  );
}

function GroupRow({
  group,
  orders,
  crew,
  plan,
}: {
  group: Group;
  orders: GroupOrders;
  crew: CrewView;
  plan: Plan;
}) {
  const { number, free, offers } = orders;
  const { tasks, draft } = plan;
  const index = tasks.findIndex((task) => task.group === number);
  const task = tasks[index];
  const outlook = draft?.status === "possible" ? draft : undefined;
  const odds = outlook?.tasks?.[index];
  const fires = outlook?.shots?.some(({ groups }) => groups?.includes(number));
  const chosen = task && offers.flatMap(({ variants }) => variants).find((variant) => isFor(task, variant));
  const name = chosen?.label ?? offers.find(({ topic }) => topic === task?.task)?.name;
  const change = (changed?: Task) =>
    setTasks(tasks.toSpliced(index < 0 ? tasks.length : index, 1, ...(changed ? [changed] : [])));
  const canBeHelped =
    task && crew.helpers.length > 0 && (task.assist !== undefined || odds?.test?.purpose === "check");

  return (
    <li className="group-row">
      <span className="group-name small">
        <b>Group {number}</b>{" "}
        {group.hp > 0 && <span className={isWeakened(group) ? "bad" : "soft"}>· {group.hp}</span>}
      </span>
      {free ? (
        <Menu
          trigger={
            <button
              type="button"
              className="row group-task"
              aria-label={`Group ${number}: ${name ?? (fires ? "Works the guns" : "Stands by")}`}
              title={testText(odds?.test)}
            >
              <span className={(name ?? fires) ? "clip grow" : "clip grow soft"}>
                {name ?? (fires ? "Works the guns" : "Stands by")}
              </span>
              {odds?.test && odds.chance !== undefined && <b>{percent(odds.chance)}</b>}
              <ChevronDown className="soft" aria-hidden />
            </button>
          }
        >
          <TaskItems offers={offers} onChange={change} />
        </Menu>
      ) : (
        <span className="soft small">{group.hp === 0 ? "Nobody is left" : "Has acted"}</span>
      )}
      <span className="row group-extras">
        {canBeHelped && <Assist task={task} crew={crew} onChange={change} />}
        {free && <RuleLink topic={task?.task ?? "man"} />}
      </span>
      {task?.task === "launchBoat" && <BoatLoad task={task} crew={crew} onChange={change} />}
    </li>
  );
}

/** Each group's work for this turn. It is carried out with the firing plan. */
export function CrewOrders({ crew, details }: { crew: CrewView; details: ShipDetails }) {
  const plan = useBattle((state) => state.plan);
  return (
    <section className="crew-orders" aria-label="Crew">
      <h3 className="eyebrow">
        Crew <RuleLink topic="groups" />
      </h3>
      <ul>
        {details.groups.map((group, index) => {
          const orders = crew.groups[index];
          return orders && <GroupRow key={group.number} {...{ group, orders, crew, plan }} />;
        })}
      </ul>
    </section>
  );
}
