import type { Rules } from '../../src/core/rules/rules.js';

export type Value = string | number | boolean;

/** A block's attributes, by the name of their control. Those that the author has not set are missing. */
export type Settings = Record<string, Value | undefined>;

export interface Control {
  type: 'switch' | 'number' | 'choice' | 'text' | 'colour';
  label: string;
  help?: string;
  panel: string;
  /** The elements that take it: any of `game`, `scorepad` and `ranking`. */
  elements: string[];
  default?: Value;
  /** The field of the rules, if it is a single rule. */
  rule?: keyof Rules;
  choices?: { value: string; label: string }[];
  min?: number;
  max?: number;
  pattern?: string;
}

/** `block.php` writes it, from the schema of `scripts/wordpress/schema.mjs`. */
declare const generalaEditor: {
  controls: Record<string, Control>;
  panels: Record<string, { label: string }>;
  script: string;
  language: string;
  server: string;
};

export const config = generalaEditor;
