import { fixture, oneEvent } from '@open-wc/testing';
import { until } from './elements.js';

export const SCRIPT = '<script src="/dist/generala.js"></script>';
export const GAME = '<generala-game pace="instant" seed="host"></generala-game>';
export const STRICT = "default-src 'none'; script-src 'self'; require-trusted-types-for 'script'";

/** Opens a page of its own in a frame. `problems` collects its errors and violations of `policy`. */
export async function hostPage(body, { policy = '', sandbox, width = 360, height = 640 } = {}) {
  const frame = document.createElement('iframe');
  const html = `<!doctype html><script src="/test/support/browser/watch-problems.js"></script><body>${body}`;
  Object.assign(frame, { width, height, src: `/host-page?${new URLSearchParams({ html, policy })}` });
  if (sandbox) frame.setAttribute('sandbox', sandbox);
  (await fixture('<div></div>')).append(frame);
  await oneEvent(frame, 'load');
  if (sandbox) return { frame };
  const { document: page, problems } = frame.contentWindow;
  const element = page.querySelector('generala-game');
  if (element) await until(() => element.hasUpdated, 'the game was never drawn');
  return { frame, page, problems, element, view: frame.contentWindow };
}
