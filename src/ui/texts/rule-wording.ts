import { houseRulesOf, presetOf, type Rules } from '../../core/rules/rules.js';
import type { Words } from './words.js';

function settingText(words: Words, value: Rules[keyof Rules]): string | number {
  if (typeof value === 'boolean') return words.say(value ? 'ruleOn' : 'ruleOff');
  return typeof value === 'string' ? words.say(`choice-${value}`) : value;
}

/** Each rule that differs from the usual game, such as "Full points: 33". */
export const differencesOf = (words: Words, rules: Rules): string[] =>
  (Object.keys(houseRulesOf(rules)) as (keyof Rules)[]).map((field) =>
    words.say('ruleSetTo', { rule: words.say(`rule-${field}`), setting: settingText(words, rules[field]) }),
  );

/** The names of the rule sets in one list. Several sets of house rules are told apart by what they change. */
export function ruleSetNames(words: Words, sets: readonly Rules[]): string[] {
  const presets = sets.map(presetOf);
  const hasSeveral = presets.filter((preset) => !preset).length > 1;
  return presets.map((preset, index) =>
    !preset && hasSeveral
      ? words.say('houseRulesWith', { differences: differencesOf(words, sets[index]).join('; ') })
      : words.say(preset ?? 'houseRules'),
  );
}
