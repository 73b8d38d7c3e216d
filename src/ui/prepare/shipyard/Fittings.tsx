import { Pencil, Plus, Trash2 } from "lucide-react";
import { UPGRADES } from "../../../content";
import { attempt, fitted, Refusal, type Design, type Upgrade } from "../../../engine";
import { upgradeForm, type UpgradeInput } from "../../../formats";
import { useDocuments } from "../../../store";
import { Button, IconButton } from "../../kit/Button";
import { Menu, MenuHeading, MenuItem } from "../../kit/Menu";
import { costText, fittingText, refitText } from "../../reference/statBlock/lines";
import { beginUpgrade } from "./begin";
import { Fault, Part } from "./fields";

interface FittingsProps {
  id: string;
  design: Design;
  upgrades: UpgradeInput[];
  onChange: (what: string, upgrades: UpgradeInput[]) => void;
}

export function Fittings({ id, design, upgrades, onChange }: FittingsProps) {
  const own = useDocuments("upgrade").map(({ value }) => value);
  const offer = (upgrade: Upgrade, index: number) => {
    const result = attempt(() => fitted(design, upgrade));
    const listed = upgrades.some(({ name }) => name === upgrade.name) ? "She has it already." : undefined;
    const reason = result instanceof Refusal ? result.message : listed;
    return (
      <MenuItem
        key={index}
        reason={reason}
        aside={costText(upgrade)}
        onSelect={() => onChange("the fitting", [...upgrades, upgradeForm(upgrade)])}
      >
        {upgrade.name}
        {!reason && !(result instanceof Refusal) && (
          <small>{[upgrade.description, refitText(design, result)].join(" ")}</small>
        )}
      </MenuItem>
    );
  };
  return (
    <Part
      title="Upgrades and modifications"
      note="The other fields are as she was built. The stat block counts these in."
    >
      {upgrades.map(({ name }, index) => {
        const fitting = design.upgrades?.find((aboard) => aboard.name === name);
        return (
          <div key={index} className="fitting">
            <div className="row">
              <p className="grow">
                <b>{name}</b> <span className="soft">{fitting && fittingText(fitting)}</span>
              </p>
              <span className="soft small">{fitting && costText(fitting)}</span>
              <IconButton
                label={`Remove ${name}`}
                icon={Trash2}
                className="quiet"
                onClick={() => onChange("the removal", upgrades.toSpliced(index, 1))}
              />
            </div>
            <Fault at={`upgrades.${index}`} />
          </div>
        );
      })}
      <Fault at="upgrades" />
      <div className="row wrap">
        <Menu trigger={<Button icon={Plus}>Fit an upgrade</Button>}>
          {own.length > 0 && <MenuHeading>Yours</MenuHeading>}
          {own.map(offer)}
          <MenuHeading>Stock</MenuHeading>
          {UPGRADES.map(offer)}
        </Menu>
        <Button icon={Pencil} onClick={() => beginUpgrade({ scale: design.scale }, id)}>
          Make your own
        </Button>
      </div>
    </Part>
  );
}
