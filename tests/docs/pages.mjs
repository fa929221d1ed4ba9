// The project's Markdown pages, cut into the parts that can be checked. A new page is found by itself.
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from '../support/install.mjs';

export const read = (path) => readFileSync(join(root, path), 'utf8');

/** Every file of the project, committed or not. */
export const files = run('git', ['ls-files', '--cached', '--others', '--exclude-standard'], { cwd: root })
  .split('\n')
  .filter((path) => path && statSync(join(root, path), { throwIfNoEntry: false })?.isFile());

const BLOCK = /^( *)```(.*)\n([\s\S]*?)^\1```/gm;

const groupsOf = (text, pattern) => Array.from(text.matchAll(pattern), ([, group]) => group);

/** As GitHub makes it. */
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

export function parsePage(path, text) {
  const prose = text.replace(BLOCK, '');
  const withoutComments = prose.replace(/^<!--.*-->$/gm, '');
  return {
    path,
    text,
    /** `info` is what follows the opening fence, such as `js` or `js fragment`. */
    blocks: Array.from(text.matchAll(BLOCK), ([, , info, code]) => ({ info, code })),
    spans: groupsOf(withoutComments, /`([^`]+)`/g).map((span) => span.replace(/\s+/g, ' ')),
    links: Array.from(withoutComments.matchAll(/\[([^\]]*)\]\(([^)\s]+)\)/g), ([, label, target]) => ({
      label,
      target,
    })),
    anchors: groupsOf(prose, /^#+ (.+)$/gm).map(anchorOf),
    /** What the page names on purpose though the project does not have it: <!-- elsewhere: name name -->. */
    elsewhere: groupsOf(prose, /^<!-- elsewhere: (.+) -->$/gm).flatMap((list) => list.split(' ')),
  };
}

export const pages = files.filter((path) => path.endsWith('.md')).map((path) => parsePage(path, read(path)));
