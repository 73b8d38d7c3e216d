import { smokeAndFire } from "../effects/fire";
import type { WindLook } from "../effects/weather";
import type { DrawnShip } from "../reel/vessel";
import type { Scene } from "../scene";
import { Grapples } from "./Grapples";
import { Halo, type Weighted } from "./Marks";
import { Ship } from "./Ship";
import { Swarm } from "./Swarm";

interface TierProps extends Weighted {
  vessels: DrawnShip[];
  grapples: Scene["grapples"];
  weather: WindLook;
  clock: () => number;
  crowded: boolean;
}

/** The vessels under the sea, on it or over it, with their ropes and smoke. */
export function Tier({ vessels, grapples, weather, clock, weight, crowded }: TierProps) {
  const { downwind, force } = weather;
  return (
    <>
      <pixiContainer>
        {vessels.map((vessel) => (
          <pixiContainer key={vessel.mark.id}>
            <pixiContainer>
              <Halo vessel={vessel} weight={weight} />
            </pixiContainer>
            <Ship
              vessel={vessel}
              downwind={downwind}
              force={force}
              clock={clock}
              shadowless={crowded && vessel.level === 0}
            />
          </pixiContainer>
        ))}
      </pixiContainer>
      <Grapples pairs={grapples} vessels={vessels} weight={weight} />
      <Swarm specks={() => vessels.flatMap((vessel) => smokeAndFire(vessel, weather, clock()))} />
    </>
  );
}
