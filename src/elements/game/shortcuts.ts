/** 1 to 5 hold, R rolls, and up or down enters the card. Keys press the real buttons, guards and all. */
export function pressShortcut({ key, repeat, currentTarget }: KeyboardEvent): boolean {
  const table = currentTarget as Element;
  if (key === 'ArrowUp' || key === 'ArrowDown') {
    const card = table.querySelector('generala-scorecard')!;
    card.focus();
    return Boolean(card.shadowRoot!.activeElement?.matches('button'));
  }
  const control = /^r$/i.test(key)
    ? table.querySelector<HTMLElement>('.roll')
    : /^[1-5]$/.test(key) && table.querySelectorAll('generala-die')[Number(key) - 1];
  if (control && !repeat) control.click();
  return Boolean(control);
}
