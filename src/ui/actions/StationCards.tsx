import { Check, Ellipsis, Sparkle, Sparkles } from "lucide-react";
import { firePlan, send, useBattle } from "../../store";
import type { Offer, StationView } from "../../table";
import { openPane } from "../battle/panes";
import { shipIn, useLive, useView } from "../battle/shown";
import { Button, IconButton, once } from "../kit/Button";
import { roughly } from "../odds";
import { CharacterMenu } from "../panel/CharacterMenu";
import { STATION_ICONS } from "../panel/icons";
import { OfferButton, OfferFace, OfferFrame } from "./OfferButton";
import { usePlannedDamage } from "./usePlannedDamage";

/** Order Attack fires the plan as it stands in the panel. */
function OrderAttack({ offer: { name, topic, effect, reason } }: { offer: Offer }) {
  const damage = usePlannedDamage();
  const refused = useBattle(({ plan }) => (plan.draft?.status === "refused" ? plan.draft.reason : undefined));
  const blocked =
    reason ?? refused ?? (damage === undefined ? "The firing plan has no shot in it." : undefined);
  return (
    <OfferFrame topic={topic} blocked={blocked !== undefined}>
      <OfferFace
        {...{ name, effect }}
        reason={blocked}
        odds={`${roughly(damage ?? 0)} damage`}
        onClick={once(firePlan)}
      />
    </OfferFrame>
  );
}

function StationCard({ ship, station, shared }: { ship: string; station: StationView; shared: boolean }) {
  const { member, kind, title, holder, character, done, offers, suggestion } = station;
  const Icon = STATION_ICONS[kind];
  const who = character?.name ?? (holder === "crew" ? "NPC crew" : "Vacant");
  const [heading, subheading] = shared && character ? [who, title] : [title, who];
  return (
    <li className={`station paper ${kind}${done ? " done" : ""}`} aria-label={`${title}: ${who}`}>
      <header className="row">
        <span className="medallion">{done ? <Check aria-label="Has acted" /> : <Icon aria-hidden />}</span>
        <div className="grow">
          <h3 className="title clip">{heading}</h3>
          <p className="soft small clip">{subheading}</p>
        </div>
        {suggestion && holder === "crew" && (
          <IconButton
            label={`Accept: ${suggestion}`}
            icon={Sparkles}
            onClick={once(() => send({ type: "delegate", member }))}
          />
        )}
        {character && (
          <CharacterMenu ship={ship} id={character.id}>
            <IconButton label={`More for ${character.name}`} icon={Ellipsis} className="quiet" />
          </CharacterMenu>
        )}
      </header>
      <div className="station-offers">
        {offers.map((offer) =>
          offer.topic === "orderAttack" ? (
            <OrderAttack key={offer.name} offer={offer} />
          ) : (
            <OfferButton key={offer.name} offer={offer} />
          ),
        )}
      </div>
      {character && (character.actions.length > 0 || offers.length === 0) && (
        <div className="row wrap saved-actions">
          {character.actions.map((action) => (
            <button
              key={action.name}
              type="button"
              className="chip"
              onClick={() => openPane({ kind: "improvise", ship, by: character.id, action })}
            >
              <Sparkle aria-hidden /> {action.name}
            </button>
          ))}
          {offers.length === 0 && (
            <Button onClick={() => openPane({ kind: "improvise", ship, by: character.id })}>
              Improvise…
            </Button>
          )}
        </div>
      )}
    </li>
  );
}

export function StationCards() {
  const view = useView();
  const live = useLive();
  const { turn } = view;
  const ship = shipIn(view, turn?.ship);
  // A ship that is only waiting for a suggestion to be accepted leaves the sea in view.
  if (!ship || !turn?.action?.stations.length || ship.control !== "manual") return null;
  return (
    <fieldset disabled={!live}>
      <ul className="stations" aria-label="Stations">
        {turn.action.stations.map((station) => (
          <StationCard
            key={station.member}
            ship={ship.id}
            station={station}
            shared={view.seating.sharedScreen}
          />
        ))}
      </ul>
    </fieldset>
  );
}
