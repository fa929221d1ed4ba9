// Text is only ever set as text, here and in the rest of the page.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/** Leaves an unchanged text alone, which a screen reader would otherwise read out again. */
export function say(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}
