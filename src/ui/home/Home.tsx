import { ArrowRight, BookOpen, Swords } from "lucide-react";
import { ShipPortrait } from "../../board/ShipPortrait";
import { SCENARIOS } from "../../content";
import type { BattleRecord } from "../../formats";
import { inBackground, startBattle } from "../../store";
import { Intake } from "../import/Intake";
import { Button, once } from "../kit/Button";
import { openReference } from "../reference/open";
import { goTo, ROUTES } from "../route";
import { KeptBattles } from "./KeptBattles";
import { Safekeeping } from "./Safekeeping";
import "./home.css";

const MOST_PORTRAITS = 4;

function Squadrons({ record: { state, seating } }: { record: BattleRecord }) {
  const inSight = state.ships.filter(({ hidden }) => !hidden);
  const ours = inSight.filter(({ side }) => side === seating.party).slice(0, MOST_PORTRAITS / 2);
  const theirs = inSight.filter(({ side }) => side !== seating.party).slice(0, MOST_PORTRAITS - ours.length);
  return (
    <span className="squadrons">
      {[...ours, ...theirs].map(({ id, design, side }) => (
        <ShipPortrait
          key={id}
          look={design.look}
          flag={side === seating.party ? 0 : 1}
          className={side === seating.party ? "ours" : "theirs"}
        />
      ))}
    </span>
  );
}

function start(record: BattleRecord): void {
  inBackground(startBattle(record, { underWay: true }).then((id) => goTo(ROUTES.battle(id))));
}

export function Home() {
  return (
    <main className="home">
      <title>Weather Gage</title>
      <header className="masthead">
        <div className="grow">
          <h1>Weather Gage</h1>
          <p>Ship combat for D&amp;D 5e. Pick a scenario, and you have the helm.</p>
        </div>
        <a className="button large" href={ROUTES.quickBattle}>
          <Swords aria-hidden /> Set up a quick battle
        </a>
        <Intake className="large">Import</Intake>
        <Button icon={BookOpen} className="large" onClick={() => openReference("rounds")}>
          Rules
        </Button>
      </header>

      <KeptBattles />
      <section className="stack">
        <h2 className="eyebrow">Start a scenario</h2>
        <ul className="scenarios">
          {SCENARIOS.map(({ id, tagline, record }, index) => (
            <li key={id}>
              <button type="button" className="scenario paper" onClick={once(() => start(record))}>
                <Squadrons record={record} />
                <span className="title">{record.name}</span>
                <span className="soft">{tagline}</span>
                <span className={index === 0 ? "button brass" : "button"}>
                  Set sail <ArrowRight aria-hidden />
                </span>
              </button>
            </li>
          ))}
        </ul>
      </section>

      <Safekeeping />

      <footer className="soft small">
        The rules follow{" "}
        <a href="https://maledictae.com/2022/01/11/ships-combat-at-sea/" rel="noreferrer">
          Maledictae’s ship combat
        </a>
        , and crew and hull rules by an unknown author. Type is IM Fell English and Source Sans 3; icons are
        Lucide. Weather Gage is under the MIT licence.
      </footer>
    </main>
  );
}
