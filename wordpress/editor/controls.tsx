import type { ReactElement } from 'react';
import { config, type Settings, type Value } from './config.js';
import { applies, defaultOf, matchesPattern, storedText, textOf } from './settings.js';

const { InspectorControls, PanelColorSettings } = wp.blockEditor;
const { PanelBody, SelectControl, TextControl, ToggleControl } = wp.components;

export interface BlockProps {
  attributes: Settings;
  setAttributes: (changes: Settings) => void;
}

function Field({ name, attributes, setAttributes }: BlockProps & { name: string }): ReactElement {
  const { type, label, help, choices = [], min, max } = config.controls[name];
  const given = attributes[name];
  const fallback = defaultOf(name, attributes);
  const set = (value: Value) => setAttributes({ [name]: value === '' ? undefined : value });
  // A default is not stored, so that a single rule goes on following the preset.
  const choose = (value: Value) => set(value === fallback ? '' : value);

  if (type === 'switch')
    return <ToggleControl label={label} help={help} checked={Boolean(given ?? fallback)} onChange={choose} />;
  if (type === 'choice') {
    const value = textOf(given ?? fallback);
    return <SelectControl label={label} help={help} options={choices} value={value} onChange={choose} />;
  }
  return (
    <TextControl
      {...{ type, label, help, min, max }}
      placeholder={textOf(fallback)}
      value={textOf(given)}
      onChange={(text) => set(type === 'number' && text ? Number(text) : storedText(text))}
    />
  );
}

type PanelProps = BlockProps & { title: string; names: string[] };

function ColourPanel({ title, names, attributes, setAttributes }: PanelProps): ReactElement {
  const palette = wp.data.useSelect((select) => select('core/block-editor').getSettings().colors, []) ?? [];
  return (
    <PanelColorSettings
      title={title}
      // Some themes give their colours as variables, which an author may not use.
      colors={palette.filter(({ color }) => matchesPattern(config.controls[names[0]], color))}
      disableCustomColors={false}
      colorSettings={names.map((name) => ({
        label: config.controls[name].label,
        value: textOf(attributes[name]) || undefined,
        onChange: (colour) => setAttributes({ [name]: colour }),
      }))}
    />
  );
}

/** The block's sidebar: each panel of the schema, with those of its controls that apply. */
export function Controls(block: BlockProps): ReactElement {
  const shown = Object.keys(config.controls).filter((name) => applies(name, block.attributes));
  const panels = Object.entries(config.panels).map(([panel, { label }], index) => {
    const names = shown.filter((name) => config.controls[name].panel === panel);
    if (!names.length) return null;
    if (panel === 'colours') return <ColourPanel key={panel} title={label} names={names} {...block} />;
    return (
      <PanelBody key={panel} title={label} initialOpen={index === 0}>
        {names.map((name) => (
          <Field key={name} name={name} {...block} />
        ))}
      </PanelBody>
    );
  });
  return <InspectorControls>{panels}</InspectorControls>;
}
