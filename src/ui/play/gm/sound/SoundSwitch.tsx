import { Volume2, VolumeX } from "lucide-react";
import { useEffect, useState } from "react";
import { useBattle } from "../../../../store";
import { recall, remember } from "../../../../store/memory";
import { KEYS } from "../../../kit/keys";
import { shipIn } from "../../shared/shown";
import { IconButton } from "../../../kit/Button";
import { onGesture } from "../../../kit/gestures";
import { resumeSound, strikeUp } from "./band";
import { scoreOf } from "./score";

/** Guns and hits with each reel, and a bell once a new turn is waiting for somebody. */
function listen(): () => void {
  let rungFor = useBattle.getState().view?.turnKey;
  return useBattle.subscribe(({ reel, view, animating }, before) => {
    if (!view) return;
    if (reel !== before.reel) strikeUp(scoreOf(reel.cues, (id) => shipIn(view, id)?.kind !== "creature"));
    if (animating || !view.turn || view.turnKey === rungFor || reel !== before.reel) return;
    rungFor = view.turnKey;
    strikeUp([{ sound: "bell", at: 0 }]);
  });
}

export function SoundSwitch() {
  const [sound, setSound] = useState(() => recall("sound") ?? "on");
  const on = sound === "on";
  useEffect(() => (on ? listen() : undefined), [on]);
  useEffect(() => (on ? onGesture(resumeSound) : undefined), [on]);

  function toggle() {
    if (!on) resumeSound();
    setSound(remember("sound", on ? "off" : "on"));
  }

  return (
    <IconButton
      label={on ? "Mute" : "Unmute"}
      icon={on ? Volume2 : VolumeX}
      aria-keyshortcuts={KEYS.sound}
      onClick={toggle}
    />
  );
}
