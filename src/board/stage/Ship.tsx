import type { Container } from "pixi.js";
import { memo, useMemo } from "react";
import { partsOf, trimOf, type Part } from "../art/rig";
import { rotated } from "../geometry/points";
import type { Vessel } from "../reel/vessel";
import { textureOf } from "./textures";
import { usePaint } from "./usePaint";

interface ShipProps {
  vessel: Vessel;
  downwind: number;
  clock: () => number;
}

/** The sun stays in the north-west whichever way she heads. */
const SHADOW = { x: 4, y: 6 };

export const Ship = memo(function Ship({ vessel, downwind, clock }: ShipProps) {
  const { x, y, heading, depth, mark } = vessel;
  const { look, flag, status, hullShare, conditions, underWay } = mark;
  const foundering = depth > 0;
  const parts = useMemo(
    () => partsOf({ look, flag, status: foundering ? "sinking" : status, hullShare, conditions, underWay }),
    [look, flag, status, foundering, hullShare, conditions, underWay],
  );
  const settled = depth + (status === "sinking" ? 0.18 * (1 - depth) : 0);

  const rolling = usePaint<Container>((ship) => {
    const time = clock();
    ship.rotation = time && Math.sin(time / 900 + (x + y) / 300) * (look === "serpent" ? 0.06 : 0.018);
  });

  return (
    <pixiContainer
      x={x}
      y={y}
      rotation={heading + settled * 0.5}
      scale={1 - settled * 0.35}
      alpha={(mark.hidden ? 0.42 : 1) * (1 - settled ** 2)}
    >
      <pixiContainer ref={rolling}>
        {parts.map((part, index) => (
          <ShipPart key={index} part={part} heading={heading} downwind={downwind} />
        ))}
      </pixiContainer>
    </pixiContainer>
  );
});

function ShipPart({ part, heading, downwind }: { part: Part; heading: number; downwind: number }) {
  const { rotation, mirror } = trimOf(part, downwind - heading);
  const { x, y } = part.moves === "shadow" ? rotated(SHADOW, -heading) : { x: 0, y: part.y };
  return (
    <pixiSprite
      texture={textureOf(part.drawing)}
      anchor={0.5}
      x={x}
      y={y}
      rotation={rotation}
      scale={{ x: mirror, y: 1 }}
    />
  );
}
