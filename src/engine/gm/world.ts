import { announce, type Rule } from "../play";

export const setWind: Rule<"setWind"> = (battle, { from, strength = battle.wind.strength }) => ({
  perform(play) {
    battle.wind = { from, strength };
    announce(play, { type: "windChanged", wind: battle.wind });
  },
});

export const setRules: Rule<"setRules"> = (battle, { rules }) => ({
  perform(play) {
    battle.rules = { ...battle.rules, ...rules };
    announce(play, { type: "rulesChanged", rules });
  },
});
