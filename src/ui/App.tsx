import { lazy, useEffect } from "react";
import { ErrorBoundary } from "./kit/ErrorBoundary";
import { Notice } from "./kit/Notice";
import { openReference, useReference } from "./reference/open";
import { idIn, screenOf, useRoute } from "./kit/route";
import { keepAwake } from "./kit/wakeLock";

// Each screen is fetched apart, so that a phone downloads nothing of the GM's.
const Home = lazy(async () => ({ default: (await import("./prepare/home/Home")).Home }));
const QuickBattle = lazy(async () => ({
  default: (await import("./prepare/quick/QuickBattle")).QuickBattle,
}));
const BattleScreen = lazy(async () => ({ default: (await import("./play/gm/BattleScreen")).BattleScreen }));
const StationScreen = lazy(async () => ({
  default: (await import("./play/phone/StationScreen")).StationScreen,
}));
const DisplayScreen = lazy(async () => ({
  default: (await import("./play/display/DisplayScreen")).DisplayScreen,
}));
const Reference = lazy(async () => ({ default: (await import("./reference/Reference")).Reference }));
const Shipyard = lazy(async () => ({ default: (await import("./prepare/shipyard/Shipyard")).Shipyard }));
const Upgrades = lazy(async () => ({ default: (await import("./prepare/shipyard/Upgrades")).Upgrades }));
const ImportScreen = lazy(async () => ({
  default: (await import("./prepare/import/ImportScreen")).ImportScreen,
}));
const CampaignScreen = lazy(async () => ({
  default: (await import("./prepare/campaign/CampaignScreen")).CampaignScreen,
}));
const EncounterScreen = lazy(async () => ({
  default: (await import("./prepare/encounter/EncounterScreen")).EncounterScreen,
}));
const LabScreen = lazy(async () => ({ default: (await import("./prepare/lab/LabScreen")).LabScreen }));
const LibraryScreen = lazy(async () => ({
  default: (await import("./prepare/library/LibraryScreen")).LibraryScreen,
}));
const BinScreen = lazy(async () => ({ default: (await import("./prepare/library/BinScreen")).BinScreen }));
const PartyScreen = lazy(async () => ({
  default: (await import("./prepare/party/PartyScreen")).PartyScreen,
}));
const WithLibrary = lazy(async () => ({
  default: (await import("./prepare/shared/WithLibrary")).WithLibrary,
}));

/** The screens where the GM prepares. The library has been read by the time one is shown. */
function Preparation({ screen, id }: { screen: string; id?: string }) {
  if (screen === "new") return <QuickBattle />;
  if (screen === "library") return <LibraryScreen />;
  if (screen === "bin") return <BinScreen />;
  if (screen === "party") return <PartyScreen key={id} id={id} />;
  if (screen === "shipyard") return <Shipyard key={id} id={id} />;
  if (screen === "upgrade") return <Upgrades key={id} id={id} />;
  if (screen === "import") return <ImportScreen />;
  if (screen === "campaign") return <CampaignScreen key={id} id={id} />;
  if (screen === "encounter") return <EncounterScreen id={id} />;
  if (screen === "lab") return <LabScreen />;
  return <Home />;
}

function Screen() {
  const route = useRoute();
  const [screen, id] = [screenOf(route), idIn(route)];
  if (id && screen === "battle") return <BattleScreen key={id} id={id} />;
  if (id && screen === "play") return <StationScreen key={id} id={id} />;
  if (id && screen === "display") return <DisplayScreen key={id} id={id} />;
  return (
    <WithLibrary key={screen}>
      <Preparation screen={screen} id={id} />
    </WithLibrary>
  );
}

export function App() {
  const { topic } = useReference();
  const route = useRoute();
  // The Back button leaves the screen, and so the rule that was open over it.
  useEffect(() => () => openReference(null), [route]);
  const isAtTable = ["battle", "play", "display"].includes(screenOf(route));
  useEffect(() => (isAtTable ? keepAwake() : undefined), [isAtTable]);
  return (
    <>
      <ErrorBoundary
        key={screenOf(route)}
        part="This screen"
        loading={<p className="interlude">Making sail…</p>}
      >
        <Screen />
      </ErrorBoundary>
      {topic && (
        <ErrorBoundary part="The rule book" onClose={() => openReference(null)}>
          <Reference />
        </ErrorBoundary>
      )}
      <Notice />
    </>
  );
}
