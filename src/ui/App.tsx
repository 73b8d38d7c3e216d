import { lazy, useEffect } from "react";
import { ErrorBoundary } from "./kit/ErrorBoundary";
import { fetched, INTERLUDE } from "./kit/fetched";
import { Notice } from "./kit/Notice";
import { openReference, useReference } from "./reference/open";
import { idIn, screenOf, useRoute } from "./kit/route";
import { keepAwake } from "./kit/wakeLock";

// Each screen is fetched apart, so that a phone downloads nothing of the GM's.
const BattleScreen = fetched(() => import("./play/gm/BattleScreen")).Screen;
const StationScreen = fetched(() => import("./play/phone/StationScreen")).Screen;
const DisplayScreen = fetched(() => import("./play/display/DisplayScreen")).Screen;
const Reference = lazy(() => import("./reference/Reference"));
const WithLibrary = fetched(() => import("./prepare/shared/WithLibrary")).Screen;

const preparation = fetched<{ id?: string }>;

const HOME = preparation(() => import("./prepare/home/Home"));

/** The screens where the GM prepares. The library has been read by the time one is shown. */
const PREPARATION = new Map([
  ["new", preparation(() => import("./prepare/quick/QuickBattle"))],
  ["library", preparation(() => import("./prepare/library/LibraryScreen"))],
  ["bin", preparation(() => import("./prepare/library/BinScreen"))],
  ["party", preparation(() => import("./prepare/party/PartyScreen"))],
  ["character", preparation(() => import("./prepare/party/CharacterScreen"))],
  ["shipyard", preparation(() => import("./prepare/shipyard/Shipyard"))],
  ["upgrade", preparation(() => import("./prepare/shipyard/Upgrades"))],
  ["rules", preparation(() => import("./prepare/rules/RulesScreen"))],
  ["import", preparation(() => import("./prepare/import/ImportScreen"))],
  ["campaign", preparation(() => import("./prepare/campaign/CampaignScreen"))],
  ["encounter", preparation(() => import("./prepare/encounter/EncounterScreen"))],
  ["lab", preparation(() => import("./prepare/lab/LabScreen"))],
  ["quit", preparation(() => import("./prepare/home/Quit"))],
]);

function Screen() {
  const route = useRoute();
  const [screen, id] = [screenOf(route), idIn(route)];
  if (id && screen === "battle") return <BattleScreen key={id} id={id} />;
  if (id && screen === "play") return <StationScreen key={id} id={id} />;
  if (id && screen === "display") return <DisplayScreen key={id} id={id} />;
  const preparing = PREPARATION.get(screen) ?? HOME;
  // Its script is fetched while the library is read.
  preparing.prefetch();
  return (
    <WithLibrary key={screen}>
      <preparing.Screen key={id} id={id} />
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
      <ErrorBoundary key={screenOf(route)} part="This screen" loading={INTERLUDE}>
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
