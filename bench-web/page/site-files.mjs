// How a Worker gets the site's other files. Each failure names the file and its cause.
import { waitFor } from './tasks.mjs';

const urlOf = (name) => new URL(`../${name}`, import.meta.url).href;

export const fetchBytes = (name) =>
  waitFor(name, async () => {
    const failed = () => {
      throw new Error(`The connection failed before ${name} had arrived.`);
    };
    const response = await fetch(urlOf(name)).catch(failed);
    if (!response.ok) throw new Error(`The server answered HTTP ${response.status} for ${name}.`);
    // A network's sign-in page does this, and so does a host that answers every path with its index.
    if (response.headers.get('content-type')?.startsWith('text/html'))
      throw new Error(`The server sent a web page in place of ${name}.`);
    return new Uint8Array(await response.arrayBuffer().catch(failed));
  });

export const fetchText = async (name) => new TextDecoder().decode(await fetchBytes(name));

export async function fetchJson(name) {
  const text = await fetchText(name);
  try {
    return JSON.parse(text);
  } catch {
    throw new Error(`The server sent a damaged ${name}.`);
  }
}

export const importScript = (name) =>
  waitFor(name, () => import(urlOf(name))).catch((error) => {
    throw new Error(`The page could not load ${name} (${error.message}).`);
  });
