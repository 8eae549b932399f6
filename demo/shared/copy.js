import { make } from './dom.js';

/** Copies the text of `source`, or its address if it is a link. Where the clipboard is denied, it selects that. */
export function copyOnPress(button, source, status) {
  button.addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(source.href ?? source.textContent);
      status.textContent = 'Copied.';
    } catch {
      status.textContent = 'The browser refused to copy. It is selected for you to copy. ';
      const shown = source.href
        ? status.appendChild(make('code', { className: 'address' }, source.href))
        : source;
      getSelection().selectAllChildren(shown);
    }
  });
}
