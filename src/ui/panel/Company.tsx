import { Check, ChevronDown, Dices } from "lucide-react";
import { isStation, STATION_NAMES, STATIONS, type Station } from "../../engine";
import type { CharacterView, ShipDetails, ShipView } from "../../table";
import { OfferButton } from "../actions/OfferButton";
import { RuleLink } from "../reference/RuleLink";
import { CharacterMenu, useCompany } from "./CharacterMenu";
import { fateOf } from "./fate";
import { STATION_ICONS } from "./icons";

function CharacterRow({ ship, character }: { ship: string; character: CharacterView }) {
  const { sheet, post, postName, realDice } = character;
  const Icon = STATION_ICONS[isStation(post) ? post : post === "none" ? "deck" : "gunner"];
  const fate = fateOf(sheet);
  const { successes, failures } = sheet.deathSaves;
  return (
    <li>
      <CharacterMenu ship={ship} id={sheet.id}>
        <button type="button" className="hand">
          <Icon aria-hidden />
          <b className="clip">{sheet.name}</b>
          <span className={fate ? "bad small clip" : "soft small clip"}>
            {fate ?? postName}
            {sheet.life === "dying" && ` · ${successes} saved, ${failures} failed`}
          </span>
          {realDice && <Dices aria-label="Real dice" />}
          {sheet.acted && sheet.life === "up" && <Check className="good" aria-label="Has acted" />}
          <span className="small push">
            <b>{sheet.hpLeft}</b>
            <span className="soft">/{sheet.hp}</span>
          </span>
          <ChevronDown className="soft" aria-hidden />
        </button>
      </CharacterMenu>
    </li>
  );
}

export function Company({ ship, details }: { ship: ShipView; details: ShipDetails }) {
  const offers = useCompany(ship.id);
  const { characters, stations, crew, hands, materials } = details;
  const heldBy = (holder: string) => STATIONS.filter((station) => stations[station] === holder);
  const named = (held: Station[]) =>
    held.length === STATIONS.length
      ? "every station"
      : held.map((station) => STATION_NAMES[station].toLowerCase()).join(", ");
  if (ship.kind === "creature" && characters.length === 0) return null;
  return (
    <section className="stack company">
      <h3 className="eyebrow">
        Aboard <RuleLink topic="stations" />
      </h3>
      {characters.length > 0 && (
        <ul>
          {characters.map((character) => (
            <CharacterRow key={character.sheet.id} ship={ship.id} character={character} />
          ))}
        </ul>
      )}
      {ship.kind !== "creature" && (
        <p className="soft small">
          {hands} NPC crew{heldBy("crew").length > 0 && ` hold ${named(heldBy("crew"))}`}.
          {crew.inBoats > 0 && ` ${crew.inBoats} are in the boats.`}
          {materials !== null && ` ${materials} repair materials.`}
          {heldBy("vacant").length > 0 && <b className="warn"> Vacant: {named(heldBy("vacant"))}.</b>}
        </p>
      )}
      {offers?.relief && <OfferButton offer={offers.relief} />}
      {offers?.emergencies.map((offer) => (
        <OfferButton key={offer.name} offer={offer} />
      ))}
      {offers?.boats && <OfferButton offer={offers.boats} />}
    </section>
  );
}
