/** What each field is called, beside it and in the list of problems. */
export const LABELS: Readonly<Record<string, string>> = {
  name: 'Name',
  points: 'Points',
  src: 'Picture',
  emoji: 'Emoji',
  rarity: 'How often it comes',
  size: 'Size',
  lanes: 'Where it swims',
  seconds: 'Extra seconds',
  facing: 'It faces',
  title: 'Title of the game',
  intro: 'Welcome line',
  logo: 'Logo',
  'logo-alt': 'Name on the logo',
  'mascot-src': 'Mascot in the boat',
  'backdrop-src': 'Backdrop',
  accent: 'Buttons and title',
  water: 'Water',
  sky: 'Sky',
  boat: 'Boat',
  panel: 'Cards',
  text: 'Text on cards',
  font: 'Font',
  radius: 'Corners',
  theme: 'Time of day',
  place: 'Place',
  win: 'What winners read',
  'win-link': 'Where it leads',
  'win-2': 'For two stars',
  'win-2-link': 'Link for two stars',
  'win-3': 'For three stars',
  'win-3-link': 'Link for three stars',
  stars: 'Scores for two and three stars',
  lose: 'What the others read',
  duration: 'Length of a round',
  'win-score': 'Score to win',
  'end-on-win': 'End the round at the winning score',
  roster: 'Built-in fish',
  'deep-sea': 'Add six deep-sea catches',
  voyage: 'Add the voyage, a longer game through four seas',
  lang: 'Language',
  seed: 'Seed',
  profile: 'Profile',
  storage: 'Storage',
  'idle-reset': 'Kiosk: start again after',
  muted: 'Start without sound',
  share: 'Offer a Share button',
  'share-url': 'Link to share',
  messages: 'Other texts',
  host: 'Folder of the game’s files',
};

/** The game's messages are about attributes, which an owner never sees. */
export function inPlainWords(message: string): string {
  const sentence = message
    .replace(/^[\w-]+(=".*")? should be/s, 'This should be')
    .replace(/^src or emoji is/, 'A picture or an emoji is')
    .replace(/^\w+ is missing/, 'This is missing')
    .replace(/a CSS color\b/, 'a colour, such as #0a6e8a or teal')
    .replace(/win-score="(\d+)"/, 'the score to win, $1');
  return sentence.replace(/\.?$/, '.');
}
