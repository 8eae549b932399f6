import type { ReactElement } from 'react';
import { Controls, type BlockProps } from './controls.js';
import { Preview } from './preview.js';

const DIE = (
  <svg viewBox="0 0 24 24">
    <rect x="4" y="4" width="16" height="16" rx="3" fill="none" stroke="currentColor" strokeWidth="1.5" />
    <circle cx="8.5" cy="8.5" r="1.4" />
    <circle cx="12" cy="12" r="1.4" />
    <circle cx="15.5" cy="15.5" r="1.4" />
  </svg>
);

function Edit({ attributes, setAttributes }: BlockProps): ReactElement {
  return (
    <div {...wp.blockEditor.useBlockProps()}>
      <Controls attributes={attributes} setAttributes={setAttributes} />
      <Preview settings={attributes} />
    </div>
  );
}

// A post holds only the block's attributes. PHP writes the element, so no author's HTML is involved.
wp.blocks.registerBlockType('generala/game', { icon: DIE, edit: Edit, save: () => null });
