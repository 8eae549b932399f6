import { html } from 'lit';

/** The cubilete: a stitched leather cup. Its shadow is apart, and stays on the table when it is lifted. */
export const cup = html`<svg class="cup-shadow" viewBox="0 0 100 120" aria-hidden="true">
    <ellipse cx="57" cy="108" rx="38" ry="10" /></svg
  ><svg class="cup" viewBox="0 0 100 120" aria-hidden="true">
    <linearGradient id="round">
      <stop stop-opacity=".3" />
      <stop offset=".28" stop-color="#fff" stop-opacity=".2" />
      <stop offset=".55" stop-opacity=".05" />
      <stop offset="1" stop-opacity=".55" />
    </linearGradient>
    <path class="leather" d="M14 18 23 103a27 10 0 0 0 54 0L86 18z" />
    <path
      fill-opacity=".22"
      d="M14 18l1.5 14a34.5 11.5 0 0 0 69 0L86 18zM22 94l1 9a27 10 0 0 0 54 0l1-9a28 10 0 0 1-56 0"
    />
    <path class="stitch" d="M16 37a34 11.5 0 0 0 68 0M21.5 89a28.5 10 0 0 0 57 0M66 50l-3 45" />
    <path fill="url(#round)" d="M14 18 23 103a27 10 0 0 0 54 0L86 18z" />
    <ellipse class="lip" cx="50" cy="18" rx="36" ry="12" />
    <ellipse class="inside" cx="50" cy="18" rx="31.5" ry="9" />
  </svg>`;
