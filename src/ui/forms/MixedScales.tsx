import { SCALES, type Design, type Scale } from "../../engine";
import { Button } from "../kit/Button";

/** Damage crosses scales at ten to one, which makes no contest of a fight between ships of different scales. */
export function MixedScales({
  ships,
  onConvert,
}: {
  ships: { design: Design }[];
  onConvert: (scale: Scale) => void;
}) {
  const scales = new Set(
    ships.filter(({ design }) => design.kind !== "creature").map(({ design }) => design.scale),
  );
  if (scales.size < 2) return null;
  return (
    <div className="stack offered" role="status">
      <p>
        <b>These ships are at different scales.</b> As they stand, those at ship scale deal ten times their
        damage and take a tenth.
      </p>
      <div className="row wrap">
        {SCALES.map((scale) => (
          <Button key={scale} onClick={() => onConvert(scale)}>
            Convert all to {scale} scale
          </Button>
        ))}
      </div>
    </div>
  );
}
