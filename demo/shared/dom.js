export const byId = (id) => document.getElementById(id);

/** An element with these properties. Strings among the children stay text. */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}
