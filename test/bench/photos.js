import { withPage } from './harness.js';

let dataUrl;

/** A JPEG of 4000 by 3000, as a `data:` address or at one of the site's. */
export async function photoAddress(site, kind) {
  dataUrl ??= await withPage(site, '', { head: '' }, (page) =>
    page.evaluate(() => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 4000, height: 3000 });
      const context = canvas.getContext('2d');
      for (let i = 0; i < 20_000; i++) {
        context.fillStyle = `hsl(${i % 360} 70% ${30 + (i % 47)}%)`;
        context.fillRect((i * 7919) % 4000, (i * 104_729) % 3001, 90, 70);
      }
      return canvas.toDataURL('image/jpeg', 0.95);
    }),
  );
  return kind === 'data'
    ? dataUrl
    : site.add(Buffer.from(dataUrl.split(',')[1], 'base64'), { 'content-type': 'image/jpeg' });
}

/** 200 `<fishing-species>`, each with its own address for that photo. */
export async function photoSpecies(site) {
  const url = await photoAddress(site);
  return Array.from(
    { length: 200 },
    (_, i) => `<fishing-species name="Item ${i}" points="${i}" src="${url}?${i}"></fishing-species>`,
  ).join('');
}
