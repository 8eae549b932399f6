import { ruleApplies } from '../../src/core/rules/applies.js';
import { PRESETS, resolveRules } from '../../src/core/rules/rules.js';
import { config, type Control, type Settings, type Value } from './config.js';

const presetOf = (settings: Settings) =>
  resolveRules({ preset: PRESETS.find((preset) => preset === settings.rules) });

export const elementOf = (settings: Settings): string =>
  config.controls.element.choices!.find(({ value }) => value === settings.element)?.value ?? 'game';

export const matchesPattern = ({ pattern = '' }: Control, text: string): boolean =>
  new RegExp(pattern, 'i').test(text);

/** WordPress would remove whatever looks like a tag from an author's text, so `&` and `<` are stored as entities. */
export const storedText = (typed: string): string => wp.escapeHtml.escapeEditableHTML(typed);

/** A setting as its author typed it. */
export const textOf = (value: Value | undefined): string =>
  wp.htmlEntities.decodeEntities(String(value ?? ''));

/** What the widget does while this setting is missing. */
export function defaultOf(name: string, settings: Settings): Value | undefined {
  const isDaily = elementOf(settings) === 'game' && settings.daily === true;
  if (name === 'share') return isDaily;
  if (name === 'instant-win' && isDaily) return false;
  const control = config.controls[name];
  return control.rule ? presetOf(settings)[control.rule] : control.default;
}

/** Whether a control has any effect on this block. */
export function applies(name: string, settings: Settings): boolean {
  if (name === 'ranked' && settings.daily !== true) return false;
  const { elements, rule } = config.controls[name];
  const preset = presetOf(settings);
  const rules = { ...preset, doble: Boolean(settings.doble ?? preset.doble) };
  return (
    name === 'element' || (elements.includes(elementOf(settings)) && (!rule || ruleApplies(rule, rules)))
  );
}
