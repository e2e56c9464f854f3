import { readAddress, readLink, readPicture } from '../../integrations/shared/addresses.js';
import type { Format } from '../outputs/outputs.js';
import type { Design, Sheet } from './design.js';
import { LINK_FIELDS, PICTURE_FIELDS, readGame, type Game, type Report } from './game.js';
import { inPlainWords } from './labels.js';
import { readStars } from './stars.js';

export interface Problem {
  readonly sheet: Sheet;
  readonly field: string;
  readonly message: string;
}

export interface Review {
  readonly game: Game;
  /** The folder of the game's files, ending in a slash, or nothing if they are beside the page. */
  readonly host: string;
  readonly problems: readonly Problem[];
}

const WHOLE = /^[a-z][a-z\d+.-]*:/i;

function readHost(design: Design, report: Report): string {
  const { value = '', problem } = readAddress('host', design.fields.host?.trim() ?? '');
  if (problem) report(design, 'host', problem.message);
  const folder = value.replace(/[?#].*/, '').replace(/[\w-]+\.(js|html)$/, '');
  return folder && folder.replace(/\/?$/, '/');
}

function addressProblem(field: string, typed: string, format: Format, isBroken: (src: string) => boolean): string {
  const isLink = LINK_FIELDS.includes(field);
  const { value } = (isLink ? readLink : readPicture)(field, typed);
  if (!value) return '';
  if (isLink && format === 'iframe') return 'An iframe address cannot carry a link. The finished page can';
  // On a site, a path from its root means the same on every page. A finished page may be opened anywhere.
  if (!WHOLE.test(value) && (format === 'page' || !/^[/#?]/.test(value)))
    return 'This address will break when the game is put somewhere else. Give all of it, from https://';
  return !isLink && WHOLE.test(value) && isBroken(value) ? 'This picture does not load. Check its address' : '';
}

/** Reads a design for one kind of output, and finds all that would surprise its owner. */
export function review(design: Design, format: Format, isBroken: (src: string) => boolean): Review {
  const problems: Problem[] = [];
  const report: Report = (sheet, field, message) => problems.push({ sheet, field, message: inPlainWords(message) });
  const game = readGame(design, report);

  for (const sheet of [design, ...design.products]) {
    for (const field of [...PICTURE_FIELDS, ...LINK_FIELDS]) {
      const typed = !sheet.pictures[field] && sheet.fields[field]?.trim();
      const message = typed && addressProblem(field, typed, format, isBroken);
      if (message) report(sheet, field, message);
      if (sheet.pictures[field] && format === 'iframe')
        report(sheet, field, 'An iframe address cannot carry a picture from your disk. The finished page can');
    }
  }

  const { stars, roster, 'win-score': winScore } = game.attributes;
  for (const warning of readStars(winScore, stars).warnings) report(design, 'stars', warning);
  if (roster === 'none' && !game.catches.length && !game.packs.includes('deep-sea'))
    report(design, 'roster', 'Nothing swims. Add a product or some fish');
  if (game.attributes['end-on-win'] && (game.content['win-2'] ?? game.content['win-3']))
    report(design, 'end-on-win', 'Few will reach two or three stars if the round ends at one');

  return { game, problems, host: ['snippet', 'iframe'].includes(format) ? readHost(design, report) : '' };
}
