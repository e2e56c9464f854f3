import { after, before } from 'node:test';
import { usePages } from './pages.js';
import { logIn, publish } from './wordpress-admin.js';
import { gamesIn } from './wordpress-content.js';
import { startWordPress } from './wordpress.js';

const UPLOAD_MUG = `
  require ABSPATH . 'wp-admin/includes/image.php';
  $image = imagecreatetruecolor(90, 90);
  imagefill($image, 0, 0, imagecolortransparent($image, 0));
  imagefilledellipse($image, 62, 45, 50, 46, 0xe0a010);
  imagefilledellipse($image, 62, 45, 30, 26, 0);
  imagefilledrectangle($image, 6, 12, 60, 80, 0xffc828);
  imagepng($image, $path = wp_upload_dir()['path'] . '/mug.png');
  $id = wp_insert_attachment(['post_title' => 'Mug', 'post_mime_type' => 'image/png'], $path);
  wp_update_attachment_metadata($id, wp_generate_attachment_metadata($id, $path));
  echo wp_get_attachment_url($id);`;

/** Gives a suite one site, with `admin` and `author` logged in and the picture `mug` in its media library. */
export function useWordPress(release) {
  const world = usePages();
  const wp = {
    world,
    /** Publishes content as the Author, and opens the post as a visitor. */
    view: async (content, options) => world.open(await publish(wp.author, content), options),
    /** The games and text that a visitor is sent for this content. It is much quicker than opening the post. */
    read: async (content) => wp.parse(await (await fetch(await publish(wp.author, content))).text()),
    parse: (html) => wp.author.evaluate(gamesIn, html),
    games: async (content) => (await wp.read(content)).games,
    photograph: (page, name) =>
      process.env.SCREENSHOTS && page.screenshot({ path: `${process.env.SCREENSHOTS}/${release}-${name}.png` }),
  };
  before(async () => {
    wp.site = await startWordPress(release);
    wp.admin = await logIn(world.browser, wp.site, 'admin');
    wp.author = await logIn(world.browser, wp.site, 'author');
    wp.mug = await wp.site.php(UPLOAD_MUG);
  });
  after(() => wp.site?.stop());
  return wp;
}
