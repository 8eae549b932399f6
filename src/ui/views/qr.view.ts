import { html, nothing } from 'lit';
import { encode } from 'uqr';

/** A denser code could not be read from a phone's screen. */
const LONGEST_TEXT = 600;

export function qrView(text: string, label: string): unknown {
  if (text.length > LONGEST_TEXT) return nothing;
  const { data, size } = encode(text, { border: 3 });
  const path = data
    .flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])))
    .join('');
  return html`<svg class="qr" part="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label=${label}>
    <rect width=${size} height=${size} />
    <path d=${path} />
  </svg>`;
}
