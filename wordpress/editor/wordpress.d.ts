import type * as React from 'react';

// What the editor uses of the packages that WordPress puts on the page.

type Component<Props> = React.ComponentType<React.PropsWithChildren<Props>>;

interface Field<Value> {
  label: string;
  help?: string;
  onChange: (value: Value) => void;
}

interface PaletteColour {
  name: string;
  color: string;
}

declare global {
  const wp: {
    blocks: { registerBlockType(name: string, settings: object): void };
    compose: {
      useRefEffect<Node>(effect: (node: Node) => () => void, dependencies: unknown[]): React.Ref<Node>;
    };
    data: {
      useSelect<Value>(
        read: (
          select: (store: 'core/block-editor') => { getSettings(): { colors?: PaletteColour[] } },
        ) => Value,
        dependencies: unknown[],
      ): Value;
    };
    escapeHtml: { escapeEditableHTML(text: string): string };
    htmlEntities: { decodeEntities(html: string): string };
    blockEditor: {
      useBlockProps(): object;
      InspectorControls: Component<object>;
      PanelColorSettings: Component<{
        title: string;
        colors: PaletteColour[];
        disableCustomColors: boolean;
        colorSettings: (Field<string | undefined> & { value?: string })[];
      }>;
    };
    components: {
      Notice: Component<{ status: 'warning'; isDismissible: boolean }>;
      PanelBody: Component<{ title: string; initialOpen: boolean }>;
      SelectControl: Component<
        Field<string> & { value: string; options: { value: string; label: string }[] }
      >;
      TextControl: Component<Field<string> & Omit<React.ComponentProps<'input'>, 'onChange'>>;
      ToggleControl: Component<Field<boolean> & { checked: boolean }>;
    };
  };
}
