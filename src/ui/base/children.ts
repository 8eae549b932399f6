import type { ReactiveElement } from 'lit';

/** Resolves when the dice and the card in a host have drawn what it gave them. Off the page they never would. */
export function childrenDrawn({ shadowRoot }: Element): Promise<unknown> {
  const children = shadowRoot?.querySelectorAll<ReactiveElement>('generala-die, generala-scorecard') ?? [];
  return Promise.all([...children].flatMap((child) => (child.isConnected ? child.updateComplete : [])));
}
