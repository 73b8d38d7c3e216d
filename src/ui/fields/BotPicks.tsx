import { LEVELS, STYLES } from "../../bots";
import { BOT_LEVELS, BOT_STYLES, USUAL_BOT, type Bot } from "../../formats";
import { bindTo } from "./bind";
import { OptionalPick } from "./controls";

const LEVEL_OPTIONS = BOT_LEVELS.map((level) => [level, LEVELS[level].name] as const);
const STYLE_OPTIONS = BOT_STYLES.map((style) => [style, STYLES[style].name] as const);

interface Props {
  label?: string;
  bot: Partial<Bot>;
  /** What to call a level or style that is left unsaid. Without it, that is the usual one. */
  none?: string;
  disabled?: boolean;
  onChange: (changes: Partial<Bot>) => void;
}

export function BotPicks({ label = "Bot", bot, none, disabled, onChange }: Props) {
  const usual: Partial<Bot> = none === undefined ? USUAL_BOT : {};
  const { level = usual.level, style = usual.style } = bot;
  const bind = bindTo({ level, style }, onChange);
  return (
    <div className="stack">
      <div className="row fields">
        <OptionalPick
          label={label}
          options={LEVEL_OPTIONS}
          none={none}
          disabled={disabled}
          {...bind.pick("level")}
        />
        <OptionalPick
          label="Style"
          options={STYLE_OPTIONS}
          none={none}
          disabled={disabled || level === "random"}
          {...bind.pick("style")}
        />
      </div>
      <p className="soft small">
        {level && LEVELS[level].sentence} {style && level !== "random" && STYLES[style].sentence}
      </p>
    </div>
  );
}
