import type { ReactElement } from 'react';
import { config, type Settings } from './config.js';
import { elementOf, matchesPattern, textOf } from './settings.js';

const { Notice } = wp.components;

/** The editor may draw its blocks in a frame, and each document has its own custom elements. */
function loadWidget(page: Document): void {
  if ([...page.scripts].some(({ src }) => src === config.script)) return;
  page.head.append(Object.assign(page.createElement('script'), { type: 'module', src: config.script }));
}

/** The element as visitors will get it, except that it stores nothing and enters no room. */
function createWidget(page: Document, settings: Settings): HTMLElement {
  const element = elementOf(settings);
  const widget = page.createElement(`generala-${element}`);
  widget.lang = config.language;
  if (config.server) widget.setAttribute('server', config.server);
  const shown: Settings = { ...settings, persist: false, room: undefined };
  for (const [name, control] of Object.entries(config.controls)) {
    const text = textOf(shown[name]);
    if (!text || !control.elements.includes(element) || !matchesPattern(control, text)) continue;
    if (control.type === 'colour') widget.style.setProperty(`--generala-${name}`, text);
    else widget.setAttribute(name, text);
  }
  // A press selects the block, and keys stay the editor's.
  widget.inert = true;
  return widget;
}

/** Shows the block, under what the widget has to say about its settings. */
export function Preview({ settings }: { settings: Settings }): ReactElement {
  const [problems, setProblems] = React.useState<string[]>([]);
  const holder = wp.compose.useRefEffect<HTMLDivElement>(
    (node) => {
      loadWidget(node.ownerDocument);
      const widget = createWidget(node.ownerDocument, settings);
      const report = (event: Event) => {
        const { message } = (event as CustomEvent<{ message: string }>).detail;
        setProblems((known) => [...known, message]);
      };
      setProblems([]);
      widget.addEventListener('generala-error', report);
      node.append(widget);
      return () => {
        widget.removeEventListener('generala-error', report);
        widget.remove();
      };
    },
    [settings],
  );
  return (
    <div>
      {problems.map((message) => (
        <Notice key={message} status="warning" isDismissible={false}>
          {message}
        </Notice>
      ))}
      <div ref={holder} />
    </div>
  );
}
