let attempts = 0;

/** Imports the module at `url` only if its hash is `integrity`. Otherwise none of it runs, and this rejects. */
export async function importPinned(url, integrity) {
  // A browser loads each module URL once, and remembers a failure too. A new fragment makes it try again.
  const src = `${url}#${attempts++}`;

  // import() takes no hash, but a script element does, and import() then gives the module that it checked.
  const script = Object.assign(document.createElement('script'), { type: 'module', src, integrity });
  const { type } = await new Promise((resolve) => {
    script.onload = script.onerror = resolve;
    document.head.append(script);
  });
  if (type === 'error') throw new Error(`Refused ${url}: ${await findCause(url)}.`);
  return import(src);
}

/** The error event gives no cause, so ask the server once more, for the headers alone. */
async function findCause(url) {
  const response = await fetch(url, { method: 'HEAD' }).catch(() => undefined);
  if (!response) return 'the server is unreachable, or sends no CORS header';
  if (!response.ok) return `the server answered HTTP ${response.status}`;
  const type = response.headers.get('content-type');
  if (!/javascript/.test(type)) return `its MIME type is ${type}, not JavaScript`;
  return 'its bytes are not the ones that this page pins';
}
