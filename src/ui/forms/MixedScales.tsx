import { mixScales, SCALES, type Design, type Scale } from "../../engine";
import { Button } from "../kit/Button";

export function MixedScales({
  ships,
  onConvert,
}: {
  ships: { design: Design }[];
  onConvert: (scale: Scale) => void;
}) {
  if (!mixScales(ships)) return null;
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
