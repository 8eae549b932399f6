/** 1 to 5 hold, R rolls, and up or down enters the card. Keys press the real buttons, guards and all. */
export function pressShortcut(root: ParentNode, { key, repeat }: KeyboardEvent): boolean {
  if (key === 'ArrowUp' || key === 'ArrowDown') {
    const card = root.querySelector('generala-scorecard')!;
    card.focus();
    return Boolean(card.shadowRoot!.activeElement?.matches('button'));
  }
  const control = /^r$/i.test(key)
    ? root.querySelector<HTMLElement>('.roll')
    : /^[1-5]$/.test(key) && root.querySelectorAll('generala-die')[Number(key) - 1];
  if (control && !repeat) control.click();
  return Boolean(control);
}
