import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import ts from 'typescript';
import { launch, open, playRound } from './support/browser.js';
import { start } from './support/programs.js';
import { freshRepository, installApp, pack } from './support/projects.js';
import { startSite } from './support/site.js';

const SOURCES = {
  'the packed tarball': pack,
  'a git URL': async () => `git+${pathToFileURL(await freshRepository())}`,
};

let browser;
before(async () => (browser = await launch()));
after(() => browser?.close());

async function assertPlays(url) {
  const page = await open(browser, url);
  assert.match((await playRound(page)).result, /^(win|lose)$/);
  assert.deepEqual(page.problems, []);
  await page.close();
}

for (const [name, source] of Object.entries(SOURCES)) {
  describe(`installed from ${name}`, { timeout: 600_000 }, () => {
    let app, site, installed;
    before(async () => {
      app = await installApp('plain', await source());
      installed = join(app.folder, 'node_modules/fishing-time');
      site = await startSite(app.folder);
    });
    after(() => site?.close());

    it('plays a round from the one file', async () => {
      const script = '<script src="/node_modules/fishing-time/dist/fishing-time.js" defer></script>';
      await assertPlays(site.add(`<!doctype html>${script}<fishing-time duration="5"></fishing-time>`));
    });

    it('plays a round from a bundle', async () => {
      await app.run(['vite', 'build', '--base', './']);
      await assertPlays(`${site.origin}/dist/index.html`);
    });

    it('type-checks, and refuses wrong uses', async () => {
      await app.run(['tsc', '--module', 'nodenext', '--moduleResolution', 'nodenext']);
      await app.refuses(['tsc'], 'main.ts', [
        { right: 'detail.points', wrong: 'detail.weight', complaint: /'weight' does not exist on type 'CatchDetail'/ },
        { right: 'winScore = 300', wrong: 'winScore = true', complaint: /Type 'true' is not assignable/ },
        { right: 'game.duration', wrong: 'game.state', complaint: /'state' because it is a read-only/ },
      ]);
    });

    it('imports in bare Node', async () => {
      const script = `
        import { FishingTime } from 'fishing-time';
        import { Round } from 'fishing-time/engine';
        const round = new Round({ seed: 'abc', duration: 5 });
        while (!round.over) round.step({ steer: 0, press: false });
        console.log(typeof FishingTime, round.steps);`;
      assert.equal(await app.node('--input-type=module', '-e', script), 'function 300\n');
    });

    it('holds every file that it exports', async () => {
      const { exports, types, customElements } = JSON.parse(readFileSync(join(installed, 'package.json')));
      const targets = Object.values(exports).flatMap((to) => (typeof to === 'string' ? to : Object.values(to)));
      for (const file of [...targets, types, customElements]) {
        assert.ok(existsSync(join(installed, file.replace('*', 'fishing-time.js'))), file);
      }
      const entries = Object.keys(exports).filter((entry) => !entry.includes('*'));
      const imports = entries.map((entry) => {
        const attributes = entry.endsWith('.json') ? ` with { type: 'json' }` : '';
        return `import 'fishing-time${entry.slice(1)}'${attributes};`;
      });
      await app.node('--input-type=module', '-e', imports.join(''));
    });

    it('lets templates set exactly the properties that can be set, to all that those take', () => {
      const path = join(installed, 'src/integrations/frameworks/props.d.ts');
      const program = ts.createProgram([path], { strict: true, module: ts.ModuleKind.NodeNext, types: [] });
      const checker = program.getTypeChecker();
      const declared = (type) =>
        checker.getTypeAtLocation(program.getSourceFile(path).statements.find(({ name }) => name?.text === type));
      const properties = declared('Properties');
      const element = checker.getTypeAtLocation(
        program.getSourceFile(path).statements[0].importClause.namedBindings.elements[0],
      );
      const setters = declared('Own')
        .getProperties()
        .map(({ name }) => element.getProperty(name))
        .filter(({ flags }) => flags & (ts.SymbolFlags.SetAccessor | ts.SymbolFlags.Property));
      const names = (symbols) => symbols.map(({ name }) => name).sort();
      assert.ok(names(setters).includes('duration'));
      assert.deepEqual(names(properties.getProperties()), names(setters));
      for (const { name, declarations } of setters) {
        const taken = checker.getTypeAtLocation(declarations.find(ts.isSetAccessor)?.parameters[0] ?? declarations[0]);
        const allowed = checker.getTypeOfSymbol(properties.getProperty(name));
        assert.ok(
          checker.isTypeAssignableTo(taken, allowed),
          `${name} takes more than src/integrations/frameworks/props.d.ts allows`,
        );
      }
    });
  });
}

it('serves the demo on loopback with "npm start" in a fresh clone', { timeout: 600_000 }, async (t) => {
  const server = start(['npm', 'start'], { cwd: await freshRepository(), env: { PORT: '0' } });
  t.after(() => server.stop());
  const [address] = await server.printed(/http:\/\/127\.0\.0\.1:\d+\//);
  const page = await open(browser, address);
  await page.$eval('fishing-time', (game) => (game.duration = 5));
  assert.ok(await playRound(page));
  assert.deepEqual(page.problems, []);
});
