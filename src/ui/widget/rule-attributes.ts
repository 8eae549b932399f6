import type { ReactiveElement } from 'lit';
import { resolveRules, type Preset, type Rules } from '../../core/rules/rules.js';
import { RULE_FIELDS, RULE_SPECS } from '../../core/rules/specs.js';
import { ruleValue } from '../base/attribute-readers.js';
import { setting } from '../base/setting.js';

/** A rule that is not set is the preset's. */
export type RuleProperties = Partial<Rules>;

/** Gives an element a property and an attribute for each row of `RULE_SPECS`. */
export function ruleAttributes({ prototype }: { prototype: ReactiveElement }): void {
  for (const field of RULE_FIELDS) setting(ruleValue(RULE_SPECS[field]))(prototype, field);
}

export const rulesOf = (host: RuleProperties & { rules: Preset }): Rules =>
  resolveRules({
    preset: host.rules,
    ...Object.fromEntries(RULE_FIELDS.map((field) => [field, host[field]])),
  });
