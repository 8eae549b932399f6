/** Not `@customElement`: a server may have no registry, and a page may load the script twice. */
export function define(elements: Record<string, CustomElementConstructor>): void {
  if (typeof customElements === 'undefined') return;
  for (const [tag, element] of Object.entries(elements)) {
    if (!customElements.get(tag)) customElements.define(tag, element);
  }
}
