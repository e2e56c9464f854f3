import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { sleep } from './browser.js';
import { run, start } from './programs.js';
import { needPackages, RELEASES } from './wordpress-releases.js';

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** `printed()` wakes only for standard output, and both servers report on standard error. */
async function ready(program, pattern) {
  for (let tries = 0; !pattern.test(program.output); tries++) {
    if (tries > 600) throw new Error(`A server did not start:\n${program.output}`);
    await sleep(100);
  }
}

function configuration(constants) {
  const lines = Object.entries(constants).map(([name, value]) => `define('${name}', ${JSON.stringify(value)});`);
  return `<?php\n${lines.join('\n')}\n$table_prefix = 'wp_';\nrequire_once ABSPATH . 'wp-settings.php';\n`;
}

/** No mail, no avatars, no emoji from a CDN, and a policy that keeps the browser on this site too. */
const OFFLINE = `<?php
add_filter('pre_wp_mail', '__return_true');
add_filter('pre_option_show_avatars', '__return_zero');
add_filter('pre_http_request', fn() => new WP_Error('offline', 'This site is offline.'));
remove_action('wp_head', 'print_emoji_detection_script', 7);
remove_action('embed_head', 'print_emoji_detection_script');
add_action('admin_init', fn() => remove_action('admin_print_scripts', 'print_emoji_detection_script'));
header("Content-Security-Policy: default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'");`;

/** The database is thrown away, so it need not wait for the disk. */
const NO_WAITING = ['--innodb-flush-log-at-trx-commit=0', '--innodb-log-file-size=8M', '--debug-no-sync'];

async function startDatabase(folder, socket, servers) {
  // The database has no password, so it listens only on a socket in this private folder.
  const database = ['--no-defaults', `--datadir=${folder}/db`, `--user=${userInfo().username}`, ...NO_WAITING];
  await run(['mariadb-install-db', ...database, '--auth-root-authentication-method=normal', '--skip-test-db']);
  servers.push(start(['/usr/sbin/mariadbd', ...database, `--socket=${socket}`, '--skip-networking']));
  await ready(servers[0], /ready for connections/);
  await run(['mariadb', '--no-defaults', `--socket=${socket}`, '-uroot', '-e', 'CREATE DATABASE wordpress']);
}

/** A new site on loopback from one of the RELEASES, with the users `admin` and `author`. */
export async function startWordPress(release) {
  await needPackages();
  const folder = mkdtempSync(join(tmpdir(), 'fishing-time-wp-'));
  const [root, socket, log] = ['site', 'db.sock', 'debug.log'].map((name) => join(folder, name));
  const host = `127.0.0.1:${await freePort()}`;
  const servers = [];
  const site = {
    origin: `http://${host}`,
    password: randomUUID(),
    /** Runs PHP inside WordPress, and returns what it prints. */
    php: (code, before = '') =>
      run(['php', '-r', `$_SERVER['HTTP_HOST'] = '${host}'; ${before} require '${root}/wp-load.php'; ${code}`]),
    log: () => (existsSync(log) ? readFileSync(log, 'utf8') : ''),
    async stop() {
      for (const server of servers.reverse()) await server.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };

  try {
    // Side by side, and both to their end, so that nothing is still writing when a failure removes the folder.
    const jobs = [RELEASES[release](root), startDatabase(folder, socket, servers)];
    await Promise.allSettled(jobs);
    [site.themes] = await Promise.all(jobs);
    writeFileSync(`${root}/favicon.ico`, '');
    mkdirSync(`${root}/wp-content/mu-plugins`);
    writeFileSync(`${root}/wp-content/mu-plugins/offline.php`, OFFLINE);
    writeFileSync(
      `${root}/wp-config.php`,
      configuration({
        ...{
          DB_NAME: 'wordpress',
          DB_USER: 'root',
          DB_PASSWORD: '',
          DB_HOST: `localhost:${socket}`,
          DB_CHARSET: 'utf8mb4',
        },
        ...{ WP_HOME: site.origin, WP_SITEURL: site.origin, WP_DEFAULT_THEME: site.themes.block, FS_METHOD: 'direct' },
        ...{ WP_HTTP_BLOCK_EXTERNAL: true, DISABLE_WP_CRON: true, AUTOMATIC_UPDATER_DISABLED: true },
        ...{ WP_DEBUG: true, WP_DEBUG_DISPLAY: false, WP_DEBUG_LOG: log },
      }),
    );
    await site.php(
      `require ABSPATH . 'wp-admin/includes/upgrade.php';
      wp_install('Tackle shop', 'admin', 'admin@example.invalid', false, '', '${site.password}');
      wp_insert_user(['user_login' => 'author', 'user_pass' => '${site.password}', 'role' => 'author']);`,
      "define('WP_INSTALLING', true);",
    );
    site.version = await site.php('echo $wp_version;');

    servers.push(start(['php', '-S', host, '-t', root], { env: { PHP_CLI_SERVER_WORKERS: '4' } }));
    await ready(servers[1], /started/);
    return site;
  } catch (error) {
    await site.stop();
    throw error;
  }
}
