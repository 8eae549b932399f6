import type { CSSResult } from 'lit';
import type { LazyPlugin, Plugin, Widget } from '../feature.js';
import { addEnglish } from '../texts/words.js';

/** The plugins of one widget. It has each one's lazy part loaded and started when that is wanted. */
export class Plugins<Each extends Plugin & { lazy?: LazyPlugin<Each>; plugins?: Each[] }> {
  readonly #listed: Each[] = [];
  readonly #widget: Pick<Widget, 'chunks' | 'dialog' | 'match'>;

  constructor(widget: Pick<Widget, 'chunks' | 'dialog' | 'match'>) {
    this.#widget = widget;
  }

  /** Those that have started, each followed by its lazy part. */
  get all(): Each[] {
    return this.#listed.flatMap((plugin) => {
      const loaded = plugin.lazy?.plugin;
      return loaded ? [plugin, loaded, ...(loaded.plugins ?? [])] : plugin;
    });
  }

  get styles(): CSSResult[] {
    return this.all.flatMap(({ styles = [] }) => styles);
  }

  add(plugin: Each): void {
    this.#listed.push(plugin);
    addEnglish(...(plugin.texts ?? []));
    this.#widget.chunks.add(() => this.#wantsLazy(plugin) && plugin.lazy!.chunk);
  }

  startWanted(): void {
    for (const plugin of this.#listed)
      if (!plugin.lazy?.plugin && this.#wantsLazy(plugin)) plugin.lazy!.start();
  }

  #wantsLazy(plugin: Each): boolean {
    const { top } = this.#widget.dialog;
    const hasOpenPanel = () =>
      plugin.panels?.(this.#widget.match.state).some(({ name }) => name === top?.name);
    return Boolean(plugin.lazy && (plugin.lazy.isWanted() || (top && hasOpenPanel())));
  }
}
