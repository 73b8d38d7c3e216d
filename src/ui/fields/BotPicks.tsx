import { LEVELS, STYLES } from "../../bots";
import { BOT_LEVELS, BOT_STYLES, USUAL_BOT, type Bot } from "../../formats";
import { Pick } from "../kit/fields";

const LEVEL_OPTIONS = BOT_LEVELS.map((level) => [level, LEVELS[level].name] as const);
const STYLE_OPTIONS = BOT_STYLES.map((style) => [style, STYLES[style].name] as const);

interface Props {
  bot: Partial<Bot>;
  disabled?: boolean;
  onChange: (changes: Partial<Bot>) => void;
}

export function BotPicks({
  bot: { level = USUAL_BOT.level, style = USUAL_BOT.style },
  disabled,
  onChange,
}: Props) {
  return (
    <div className="stack">
      <div className="row fields">
        <Pick
          label="Bot"
          options={LEVEL_OPTIONS}
          value={level}
          disabled={disabled}
          onPick={(picked) => onChange({ level: picked })}
        />
        <Pick
          label="Style"
          options={STYLE_OPTIONS}
          value={style}
          disabled={disabled || level === "random"}
          onPick={(picked) => onChange({ style: picked })}
        />
      </div>
      <p className="soft small">
        {LEVELS[level].sentence} {level !== "random" && STYLES[style].sentence}
      </p>
    </div>
  );
}
