/** Copies the text of `source`. Where the clipboard is denied, it selects the text instead. */
export function copyOnPress(button, source, status) {
  button.addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(source.href ?? source.textContent);
      status.textContent = 'Copied.';
    } catch {
      getSelection().selectAllChildren(source);
      status.textContent = 'The browser refused to copy. It is selected for you to copy.';
    }
  });
}
