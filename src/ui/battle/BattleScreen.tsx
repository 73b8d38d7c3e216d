import { useEffect, useRef } from "react";
import type { BoardHandle } from "../../board/scene";
import { sitDownAt, useBattle } from "../../store";
import { StationCards } from "../actions/StationCards";
import { QuestionCard } from "../dice/QuestionCard";
import { Button } from "../kit/Button";
import { LogPanel } from "../log/LogPanel";
import { ShipPanel } from "../panel/ShipPanel";
import { ROUTES } from "../route";
import { BoardTools } from "./BoardTools";
import { Chart } from "./Chart";
import { CourseCard } from "./CourseCard";
import { OpenPane } from "./OpenPane";
import { closePane } from "./panes";
import { useLive, useView } from "./shown";
import { Timeline } from "./Timeline";
import { TopBar } from "./TopBar";
import { useInsets } from "./useInsets";
import { useKeys } from "./useKeys";
import "./battle.css";

export function BattleScreen({ id }: { id: string }) {
  const trouble = useBattle((state) => state.trouble);
  const open = useBattle((state) => state.view !== null);
  useEffect(() => {
    closePane();
    return sitDownAt(id);
  }, [id]);

  if (trouble) {
    return (
      <main className="interlude">
        <p role="alert">{trouble}</p>
        <div className="row">
          <Button className="brass" onClick={() => location.reload()}>
            Open it as it is now
          </Button>
          <a className="button" href={ROUTES.home}>
            Home
          </a>
        </div>
      </main>
    );
  }
  return open ? <Battle /> : <p className="interlude">Making sail…</p>;
}

function Battle() {
  const view = useView();
  const live = useLive();
  const lookingBack = useBattle((state) => state.past !== null);
  const board = useRef<BoardHandle>(null);
  const [insets, openWater] = useInsets();
  useKeys(board);

  return (
    <main className={view.seating.sharedScreen ? "battle shared" : "battle"}>
      <title>{`${view.name} · Weather Gage`}</title>
      <div className="battle-sea">{insets && <Chart ref={board} insets={insets} />}</div>
      <TopBar />
      <div className="battle-side">
        <OpenPane />
      </div>
      <div className="battle-water" ref={openWater}>
        <BoardTools board={board} />
        {live && <CourseCard />}
        {!lookingBack && view.question && <QuestionCard {...view.question} />}
        <LogPanel />
      </div>
      <div className="battle-foot">{lookingBack ? <Timeline /> : <StationCards />}</div>
      <ShipPanel />
    </main>
  );
}
