import { useMemo, type Ref } from "react";
import { useShallow } from "zustand/react/shallow";
import { Board } from "../../board/Board";
import type { BoardHandle } from "../../board/scene";
import { isAfloat, sameHex, type Hex } from "../../engine";
import { applyTool, plotFacing, plotTo, reelEnded, selectShip, useBattle } from "../../store";
import { hexesToFrame, sceneOf } from "./scene";
import { useLive, useView } from "./shown";

/** The board, told what to draw and what its clicks mean. */
export function Chart({ water, corner, ref }: { water: DOMRect; corner: DOMRect; ref: Ref<BoardHandle> }) {
  const view = useView();
  const live = useLive();
  const reel = useBattle((state) => state.reel);
  const drafts = useBattle(
    useShallow(({ selected, plot, plan, tool, spotlight, reach }) => ({
      selected,
      plot,
      plan,
      tool,
      spotlight,
      reach,
    })),
  );
  const scene = useMemo(() => sceneOf(view, drafts, live), [view, drafts, live]);
  const focus = useMemo(
    () => ({ key: `${view.turnKey}/${view.turn ? "waiting" : "playing"}`, hexes: hexesToFrame(view) }),
    [view],
  );

  const pickShip = (id: string) => selectShip(id === view.acting || id === drafts.selected ? null : id);

  function pickHex(hex: Hex) {
    const ship = view.ships.find((other) => sameHex(other.at, hex) && isAfloat(other));
    if (drafts.tool) applyTool(drafts.tool, hex);
    else if (scene.reach.some((at) => sameHex(at, hex))) plotTo(hex);
    else if (ship) pickShip(ship.id);
    else selectShip(null);
  }

  return (
    <Board
      {...{ ref, scene, reel, corner, focus }}
      insets={{
        top: water.top,
        left: water.left,
        right: innerWidth - water.right,
        bottom: innerHeight - water.bottom,
      }}
      large={view.seating.sharedScreen}
      onReelEnd={reelEnded}

      onPickHex={pickHex}
      onPickShip={pickShip}
      onPickFacing={plotFacing}
    />
  );
}
