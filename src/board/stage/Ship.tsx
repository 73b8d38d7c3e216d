import type { Container, Sprite } from "pixi.js";
import { memo, useMemo } from "react";
import { partsOf, trimOf, type Part } from "../art/rig";
import { between, ORIGIN, rotated } from "../geometry/points";
import type { Vessel } from "../reel/vessel";
import { textureOf } from "./textures";
import { usePaint } from "./usePaint";

interface ShipProps {
  vessel: Vessel;
  downwind: number;
  force: number;
  clock: () => number;
}

/** The sun stays in the north-west whichever way she heads. */
const SHADOW = { x: 4, y: 6 };
/** How far the oars swing either way, in radians. */
const STROKE = 0.26;

export const Ship = memo(function Ship({ vessel, downwind, force, clock }: ShipProps) {
  const { x, y, heading, depth, mark } = vessel;
  const parts = useParts(vessel);
  const settled = depth + (mark.status === "sinking" ? 0.18 * (1 - depth) : 0);

  const rolling = usePaint<Container>((ship) => {
    const time = clock();
    const roll = mark.look === "serpent" ? 0.06 : 0.018 * force;
    ship.rotation = time && Math.sin(time / 900 + (x + y) / 300) * roll;
  });

  return (
    <pixiContainer
      x={x}
      y={y}
      rotation={heading + settled * 0.5}
      scale={(1 - settled * 0.35) * (1 - mark.flood * 0.08)}
      alpha={(mark.hidden ? 0.42 : 1) * (1 - settled ** 2)}
    >
      <pixiContainer ref={rolling}>
        {parts.map((part, index) => (
          <ShipPart key={index} {...{ part, vessel, downwind, clock }} />
        ))}
      </pixiContainer>
    </pixiContainer>
  );
});

/** A reel makes a new mark at every frame, but her drawings need making only when her looks change. */
function useParts({ mark, depth }: Vessel): Part[] {
  const {
    look,
    flag,
    hullShare,
    conditions,
    underWay,
    flood,
    sailShare,
    furled,
    rowing,
    mooring,
    boardedBy,
  } = mark;
  const status = depth > 0 ? "sinking" : mark.status;
  return useMemo(
    () =>
      partsOf({
        look,
        flag,
        status,
        hullShare,
        conditions,
        underWay,
        flood,
        sailShare,
        furled,
        rowing,
        mooring,
        boardedBy,
      }),
    [
      look,
      flag,
      status,
      hullShare,
      conditions,
      underWay,
      flood,
      sailShare,
      furled,
      rowing,
      mooring,
      boardedBy,
    ],
  );
}

function ShipPart({ part, vessel, downwind, clock }: { part: Part } & Omit<ShipProps, "force">) {
  const { heading, mark } = vessel;
  const { rotation, mirror } = trimOf(part, downwind - heading);
  // The lower she lies, the shorter her shadow.
  const { x, y } =
    part.moves === "shadow" ? rotated(between(SHADOW, ORIGIN, mark.flood), -heading) : { x: 0, y: part.y };

  const pulling = mark.rowing && (part.moves === "portOars" || part.moves === "starboardOars");
  const ref = usePaint<Sprite>((sprite) => {
    sprite.skew.y = pulling ? Math.sin(clock() / 330) * STROKE * mirror : 0;
  });

  return (
    <pixiSprite
      ref={ref}
      texture={textureOf(part.drawing)}
      anchor={0.5}
      x={x}
      y={y}
      rotation={rotation}
      scale={{ x: mirror, y: 1 }}
    />
  );
}
