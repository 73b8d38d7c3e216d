import { lazy, Suspense } from "react";
import { Notice } from "./kit/Notice";
import { useReference } from "./reference/open";
import { battleIn, ROUTES, useRoute } from "./route";

// Each screen is fetched apart, so that a phone downloads nothing of the GM's.
const Home = lazy(async () => ({ default: (await import("./home/Home")).Home }));
const QuickBattle = lazy(async () => ({ default: (await import("./setup/QuickBattle")).QuickBattle }));
const BattleScreen = lazy(async () => ({ default: (await import("./battle/BattleScreen")).BattleScreen }));
const StationScreen = lazy(async () => ({
  default: (await import("./station/StationScreen")).StationScreen,
}));
const DisplayScreen = lazy(async () => ({
  default: (await import("./display/DisplayScreen")).DisplayScreen,
}));
const Reference = lazy(async () => ({ default: (await import("./reference/Reference")).Reference }));

function Screen() {
  const route = useRoute();
  const [battle, play, display] = (["battle", "play", "display"] as const).map((screen) =>
    battleIn(route, screen),
  );
  if (battle) return <BattleScreen key={battle} id={battle} />;
  if (play) return <StationScreen key={play} id={play} />;
  if (display) return <DisplayScreen key={display} id={display} />;
  return route === ROUTES.quickBattle ? <QuickBattle /> : <Home />;
}

export function App() {
  const { topic } = useReference();
  return (
    <>
      <Suspense fallback={<p className="interlude">Making sail…</p>}>
        <Screen />
      </Suspense>
      <Suspense>{topic && <Reference />}</Suspense>
      <Notice />
    </>
  );
}
