/** Arrows, Home and End move between the card's buttons. Up and down wrap around. */
export function moveInCard(event: KeyboardEvent): void {
  const button = event.target as HTMLElement;
  const cell = button.closest('td');
  if (!cell || event.ctrlKey || event.metaKey || event.altKey) return;
  const buttonsIn = (parent: Element, cells: string) => [
    ...parent.querySelectorAll<HTMLElement>(`${cells} button:enabled`),
  ];
  const column = buttonsIn(cell.closest('table')!, `td:nth-child(${cell.cellIndex + 1})`);
  const row = buttonsIn(cell.parentElement!, 'td');
  const step = (buttons: HTMLElement[], by: number) =>
    buttons.at((buttons.indexOf(button) + by) % buttons.length);
  const right = getComputedStyle(cell).direction === 'rtl' ? -1 : 1;
  const sideways = row.length > 1 ? row : column;
  const next = {
    ArrowDown: step(column, 1),
    ArrowUp: step(column, -1),
    ArrowRight: step(sideways, right),
    ArrowLeft: step(sideways, -right),
    Home: column[0],
    End: column.at(-1),
  }[event.key];
  if (!next) return;
  event.preventDefault();
  event.stopPropagation();
  next.focus();
}

/** Scrolls the card, and never the page, until the seat in turn is clear of the fixed labels. */
export function revealColumn(root: ShadowRoot): void {
  const paper = root.querySelector('.scrolls');
  const heading = paper?.querySelector('.turn');
  if (!paper || !heading) return;
  const [view, labels, column] = [paper, paper.querySelector('th')!, heading].map((element) =>
    element.getBoundingClientRect(),
  );
  const labelsAreLeft = labels.left - view.left < view.right - labels.right;
  const [from, to] = labelsAreLeft ? [labels.right, view.right] : [view.left, labels.left];
  if (column.left < from - 1 || column.right > to + 1) {
    paper.scrollLeft += (column.left + column.right - from - to) / 2;
  }
}
