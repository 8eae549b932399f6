/** The control that a key stands for. At the result R, N and Enter start the next game. */
function controlFor({ key, target }: KeyboardEvent, table: Element): HTMLElement | null {
  if (/^[1-5]$/.test(key)) return table.querySelectorAll('generala-die')[Number(key) - 1];
  const again = table.querySelector<HTMLElement>('.result .primary');
  if (/^r$/i.test(key)) return again ?? table.querySelector('.throws');
  return /^n$/i.test(key) || (key === 'Enter' && (target as Element).matches('.result')) ? again : null;
}

/** 1 to 5 hold, R rolls, and up or down enters the card. Keys press the real buttons, guards and all. */
export function pressShortcut(event: KeyboardEvent): boolean {
  const { key, repeat } = event;
  const table = event.currentTarget as Element;
  if (key === 'ArrowUp' || key === 'ArrowDown') {
    const card = table.querySelector('generala-scorecard')!;
    card.focus();
    return Boolean(card.shadowRoot!.activeElement?.matches('button'));
  }
  const control = controlFor(event, table);
  if (control && !repeat) control.click();
  return Boolean(control);
}
