import { expect } from 'chai';
import fc from 'fast-check';
import { clock, mount, warnings } from '../support/game.js';
import { SEEDED } from '../support/rounds.js';

const DEFAULTS = {
  duration: 120,
  'win-score': 500,
  profile: 'auto',
  seed: '',
  'end-on-win': false,
  muted: false,
  storage: 'default',
  theme: 'day',
};
const BOOLEANS = [
  [true, 'true', ' TRUE ', 'yes', '1', 'on', '“true”'],
  [false, 'false', 'False', '0', 'no', 'off', '“false”'],
];

/** Each row is a value, then ways of typing it. */
const FORMS = {
  duration: [
    [
      60,
      '60',
      ' 60 ',
      '“60”',
      '”60″',
      '60″',
      "'60'",
      '„60“',
      '« 60 »',
      '６０',
      '\u00a060\u200b',
      '060',
      '60.0',
      '+60',
      '1:00',
      '1 minute',
    ],
    [
      90,
      '90s',
      '90 S',
      '90 sec',
      '90 secs.',
      '90 seconds',
      '1:30',
      '01:30',
      '0:01:30',
      '1:30 min',
      '1:30s',
      '1m30s',
      '1 min 30',
      '1 min, 30 sec',
      '1.5 min',
      '1,5 Min',
    ],
    [120, '2 min', "2'", '2min', '2m', '2 MINS', '2 minutes', '2\u00a0min.'],
    [1000, '1,000', '1.000', '1 000', '1,000 s'],
    [3600, '1h', '1 hour', '60:00', '1:00:00'],
    [7.5, '7.5', '7,5'],
  ],
  'win-score': [
    [
      1000,
      '1000',
      '1,000',
      '1.000',
      '1 000',
      '1\u202f000',
      "1'000",
      '1’000',
      '“1,000”',
      '1000.00',
      '1,000.00',
      '1.000,00',
      '1000 points',
      '1000pts',
      '１，０００',
    ],
    [1_000_000, '1,000,000', '1.000.000', '1 000 000'],
    [1, '1'],
  ],
  profile: [
    ['mobile', 'mobile', ' Mobile ', '“MOBILE”'],
    ['desktop', 'Desktop'],
  ],
  seed: [
    ['Reef 7', 'Reef 7', ' Reef 7\n', '“Reef 7”'],
    ['0', '0'],
    ['🐟'.repeat(128), '🐟'.repeat(128)],
  ],
  'end-on-win': [...BOOLEANS, [true, 'end-on-win']],
  muted: [...BOOLEANS, [true, 'muted']],
  storage: [
    ['off', 'off', ' OFF ', 'false', 'None'],
    ['shop', 'Shop', '“shop”'],
  ],
  theme: [
    ['night', 'Night', ' “night” '],
    ['sunset', 'SUNSET'],
  ],
};

const UNREADABLE = {
  duration: ['4', '3601', '-60', 'abc', '1:75', '60 px', '1e3', 'Infinity', 'NaN', '1,00,0', '6 0', 's'],
  'win-score': ['0', '1000001', '1.5', '12,34', 'five', '0x10', '1,0000,000'],
  profile: ['tablet'],
  seed: ['x'.repeat(129)],
  muted: ['maybe'],
  theme: ['dark'],
};

const propertyOf = (attribute) => attribute.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

describe('attributes and properties', () => {
  for (const [attribute, rows] of Object.entries(FORMS)) {
    const property = propertyOf(attribute);

    it(`reads ${attribute} as people type it`, async () => {
      const game = await mount();
      for (const [value, ...forms] of rows) {
        for (const form of forms) {
          game.setAttribute(attribute, form);
          expect(game[property], form).to.eql(value);
          game.removeAttribute(attribute);
          expect(game[property]).to.eql(DEFAULTS[attribute]);
        }
        for (const form of [value, ...forms])
          expect(Object.assign(game, { [property]: form })[property], form).to.eql(value);
        for (const blank of ['', ' ', null, undefined, NaN, 'null', 'undefined']) {
          expect(Object.assign(game, { [property]: value }, { [property]: blank })[property]).to.eql(
            DEFAULTS[attribute],
          );
        }
      }
      expect(warnings).to.eql([]);
    });
  }

  for (const [attribute, values] of Object.entries(UNREADABLE)) {
    it(`gives the default and one warning for an unreadable ${attribute}`, async () => {
      const game = await mount();
      for (const value of values) {
        warnings.length = 0;
        game.setAttribute(attribute, value);
        game[propertyOf(attribute)] = value;
        expect(game[propertyOf(attribute)], value).to.eql(DEFAULTS[attribute]);
        expect(warnings, value).to.have.length(1);
        expect(warnings[0])
          .to.include(`${attribute}="${value.slice(0, 60)}`)
          .and.to.include('should be');
      }
    });
  }

  it('takes a bare boolean attribute as on', async () => {
    const game = await mount('muted end-on-win=""');
    expect([game.muted, game.endOnWin]).to.eql([true, true]);
  });

  it('reads any number in any common notation', async () => {
    const game = await mount();
    const locales = fc.constantFrom('en', 'de', 'fr', 'de-CH', 'pt-BR', 'es', 'ja', 'en-IN');
    const reads = (value, locale) => Object.assign(game, { winScore: value.toLocaleString(locale) }).winScore === value;
    fc.assert(fc.property(fc.integer({ min: 1, max: 1e6 }), locales, reads), SEEDED);
  });

  it('takes property names as attributes, as React writes them on a server', async () => {
    const game = await mount('winScore="300" endOnWin shareUrl="https://example.com/"');
    expect([game.winScore, game.endOnWin, game.shareUrl]).to.eql([300, true, 'https://example.com/']);
  });

  it('never throws, hangs or gives a round that cannot end, whatever the value', async () => {
    const game = await mount('', 200);
    const nearMiss = fc.string({ unit: fc.constantFrom(...'0123456789 .,:msh-+“″e'), maxLength: 12 });
    const long = fc.tuple(nearMiss, fc.nat(5000)).map(([text, times]) => text.repeat(times));
    const anything = fc.anything({
      withBigInt: true,
      withBoxedValues: true,
      withNullPrototype: true,
      withObjectString: true,
      withDate: true,
    });
    const value = fc.oneof(
      anything,
      nearMiss,
      long,
      fc.double(),
      fc.constantFrom(Symbol('x'), () => 1),
    );
    const names = fc.constantFrom(...Object.keys(DEFAULTS).map(propertyOf));
    const survives = (name, each) => {
      game[name] = each;
      game.start();
      clock.frame();
      clock.frame();
      expect(game.timeLeft).to.be.within(4.9, 3600).and.to.be.below(game.duration);
      expect(game.winScore).to.be.within(1, 1e6);
    };
    fc.assert(fc.property(names, value, survives), { ...SEEDED, numRuns: 600 });
  });
});
