// One table for the JavaScript of the builder and block, and for the PHP. A text is kept as it is; in a pair, the first
// becomes the second, or is dropped if that is null.
const dropped = (...texts) => texts.map((text) => [text, null]);

const TABLE = {
  sky: [
    ...['#0a6e8a', '#0A6E8A80', 'teal', 'transparent', 'currentColor'],
    ...['rgb(0 80 120 / 90%)', 'rgba(0, 80, 120, .9)', 'hsl(-0.4turn 80% 40%)', 'hwb(200 10% 20%)'],
    ...['lab(50 -20 -30)', 'oklch(70% 0.1 none)', 'color(display-p3 0 0.4 0.6)', 'light-dark(#fff, navy)'],
    'color-mix(in srgb, #0a6e8a 40%, white)',
    'color-mix(in oklch longer hue, rgb(0 0 255), color-mix(in srgb, red, gold))',
    'oklch(from #0a6e8a calc(l * (1 + 0.2)) c h)',
    ['fc9', '#fc9'],
    ...dropped('#12345', 'red blue', 'rgb(0 0 0', 'rgb(0 0 0))', 'red;position:fixed', 'red!important', 'red/*'),
    ...dropped('rgb(0 0 0/*)', 'url(/a)', 'u\\72l(/a)', 'rgb(0,0,0) url(/a)', 'linear-gradient(red, blue)'),
    ...dropped('var(--a)', 'color-mix(in srgb, var(--a), red)', 'color-mix(in srgb, url(/a), red)'),
  ],
  font: [
    ...['Georgia, serif', '"Exo 2", sans-serif', '"Fish & Chips, Bold"', '"A <b>", serif', '"serif"', '"メイリオ"'],
    ['Exo 2, serif', '"Exo 2", serif'],
    ...dropped('"Open', 'a";background:url(/a)', 'var(--a)', '"a\\"'),
  ],
  radius: [
    ...['1.5rem', '2vw', '4px 0', '10% / 20%', 'calc(1em + 2px)', 'min(2vw, 12px)'],
    ['4', '4px'],
    ...dropped('-4px', 'round', '1px!important', 'calc(var(--a))'),
  ],
  'win-link': [
    ...['https://example.com/a?b=1&c[]="2"#d', 'HTTP://example.com', '//example.com/a', 'https://example.com/köder'],
    ...[
      '/offer',
      'offer',
      'offer.html',
      'menu.pdf',
      'index.php/offer',
      'v1.2/offer',
      '../offer',
      '?won=1',
      '#prize',
      '/a?at=12:30',
    ],
    ...['mailto:shop@example.com?subject=I won&body=A%0AB', 'tel:+1-555-0100'],
    ['example.com', 'https://example.com'],
    ['192.0.2.1/offer', 'https://192.0.2.1/offer'],
    ['www.example.com:8080/offer.html', 'https://www.example.com:8080/offer.html'],
    ...dropped(
      'javascript:1',
      'Java\tScript:1',
      '\u0001javascript:1',
      'data:text/html,a',
      'ftp://example.com',
      'https://',
    ),
  ],
  logo: [
    ...['/logo.png', 'logo.png', 'data:image/png;base64,AAAA'],
    ['example.com/logo.png', 'https://example.com/logo.png'],
    ...dropped('javascript:1', 'data:text/html,a', 'mailto:shop@example.com'),
  ],
};

export const CASES = Object.entries(TABLE).flatMap(([name, rows]) =>
  rows.map((row) => {
    const [typed, kept = typed] = [row].flat();
    return { name, typed, kept };
  }),
);
