import { lazy, Suspense } from "react";
import { Home } from "./home/Home";
import { Notice } from "./kit/Notice";
import { Reference } from "./reference/Reference";
import { battleIn, ROUTES, useRoute } from "./route";
import { QuickBattle } from "./setup/QuickBattle";

// The board's renderer is most of the download, and the home screen has no use for it.
const BattleScreen = lazy(async () => ({ default: (await import("./battle/BattleScreen")).BattleScreen }));

function Screen() {
  const route = useRoute();
  const battle = battleIn(route);
  if (battle) return <BattleScreen key={battle} id={battle} />;
  return route === ROUTES.quickBattle ? <QuickBattle /> : <Home />;
}

export function App() {
  return (
    <>
      <Suspense fallback={<p className="interlude">Making sail…</p>}>
        <Screen />
      </Suspense>
      <Reference />
      <Notice />
    </>
  );
}
