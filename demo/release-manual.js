// The manual as it goes into the download, laid out as in the repository so that its links hold.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { strToU8 } from 'fflate';

/** A Markdown link or picture whose address is a relative path. */
const LINK = /(!?)\[([^\]]*)\]\(([^)#:]+)(?:#[^)]*)?\)/g;

const read = (page) => readFileSync(page, 'utf8');
const resolve = (page, path) => posix.join(posix.dirname(page), path);
const picturesIn = (page) =>
  [...read(page).matchAll(LINK)].flatMap(([, picture, , path]) => (picture ? resolve(page, path) : []));

/** Its files, as bytes by path. */
export function manual() {
  const docs = readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .sort()
    .map((name) => `docs/${name}`);
  // The README is the table of contents. Its own screenshot would add a fifth to the download, and is left out.
  const pages = ['README.md', ...docs];
  const pictures = docs.flatMap(picturesIn);
  const packed = new Set([...pages, ...pictures]);

  /** A link to what is not packed, such as the source, keeps only its words. */
  const withoutDeadLinks = (page) =>
    read(page).replace(LINK, (link, picture, words, path) => {
      if (packed.has(resolve(page, path))) return link;
      return picture ? '' : words;
    });

  return Object.fromEntries([
    ...pages.map((page) => [page, strToU8(withoutDeadLinks(page))]),
    ...pictures.map((picture) => [picture, readFileSync(picture)]),
  ]);
}
