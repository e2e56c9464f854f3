// What the builder does with the files and text that it is given.
import { MAX_DEFINITIONS } from '../config/roster.js';
import type { Sheet } from './design/design.js';
import { reopen } from './design/reopen.js';
import type { Editor } from './editor.js';
import { preparePicture } from './pictures/prepare.js';

const MOST_DESIGN_MB = 100;
const USUAL_POINTS = '50';
const MOST_REFUSALS_SHOWN = 3;

export function newProduct(name: string): Sheet {
  return { fields: { name, points: USUAL_POINTS }, pictures: {} };
}

const isGame = (files: readonly File[]): boolean => files.length === 1 && /\.(json|html?|txt)$/i.test(files[0]!.name);

/** `House blend` for `house_blend.jpg`. */
function nameOf({ name }: File): string {
  const words = name.replace(/\.\w+$/, '').replace(/[\s_-]+/g, ' ');
  return [...words.trim().replace(/^./u, (first) => first.toUpperCase())].slice(0, 60).join('') || 'Product';
}

/** One at a time, so that memory holds one photo however many were dropped. */
async function addProducts(editor: Editor, files: readonly File[]): Promise<void> {
  const refusals: string[] = [];
  editor.drops++;
  for (const [i, file] of files.entries()) {
    editor.tell(`Preparing picture ${i + 1} of ${files.length}…`);
    try {
      const src = await preparePicture(file, 'src');
      if (editor.design.products.length >= MAX_DEFINITIONS) throw new Error(`There is no room for ${file.name}.`);
      editor.edit(({ products }) => products.push({ ...newProduct(nameOf(file)), pictures: { src } }));
    } catch (error) {
      refusals.push((error as Error).message);
    }
  }
  editor.drops--;
  editor.refresh();
  const more = refusals.splice(MOST_REFUSALS_SHOWN).length;
  editor.tell(refusals.join(' ') + (more ? ` ${more} more were left out.` : ''));
}

async function setPicture(editor: Editor, sheet: Sheet, field: string, file: File): Promise<void> {
  editor.tell('Preparing the picture…');
  try {
    const picture = await preparePicture(file, field);
    editor.edit(() => (sheet.pictures[field] = picture));
    editor.tell();
  } catch (error) {
    editor.tell((error as Error).message);
  }
}

export function openText(editor: Editor, text: string): void {
  try {
    editor.replace(reopen(text), 'Opened.');
  } catch (error) {
    editor.tell((error as Error).message);
  }
}

export async function openFile(editor: Editor, file: File): Promise<void> {
  if (file.size > MOST_DESIGN_MB * 1e6) editor.tell(`${file.name} is larger than ${MOST_DESIGN_MB} MB.`);
  else openText(editor, await file.text());
}

/** Opens a design or a page, and makes a product of anything else. */
export async function takeFiles(editor: Editor, files: readonly File[]): Promise<void> {
  if (isGame(files)) return openFile(editor, files[0]!);
  const room = MAX_DEFINITIONS - editor.design.products.length;
  if (files.length <= room) return addProducts(editor, files);
  editor.tell(`A game holds up to ${MAX_DEFINITIONS} products, so there is room for ${room} more.`);
}

/** As `takeFiles`, for what is given to one picture's field. */
export async function takePicture(editor: Editor, sheet: Sheet, field: string, files: readonly File[]): Promise<void> {
  if (isGame(files)) return openFile(editor, files[0]!);
  if (files.length === 1) return setPicture(editor, sheet, field, files[0]!);
  editor.tell('That field takes one picture. To add several products, drop them on “Drop product photos here”.');
}
