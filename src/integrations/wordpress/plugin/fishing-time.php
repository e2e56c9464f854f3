<?php
/**
 * Plugin Name: Fishing Time
 * Description: A fishing arcade game, as the Fishing Time block and the [fishing-time] shortcode.
 * Version: {{version}}
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * Text Domain: fishing-time
 * Update URI: false
 */

defined( 'ABSPATH' ) || exit;

const FISHING_TIME_FILE    = __FILE__;
const FISHING_TIME_VERSION = '{{version}}';

require __DIR__ . '/includes/values.php';
require __DIR__ . '/includes/look.php';
require __DIR__ . '/includes/addresses.php';
require __DIR__ . '/includes/absence.php';
require __DIR__ . '/includes/words.php';
require __DIR__ . '/includes/packs.php';
require __DIR__ . '/includes/render.php';
require __DIR__ . '/includes/protect.php';
require __DIR__ . '/includes/typing.php';
require __DIR__ . '/includes/shortcode.php';
require __DIR__ . '/includes/block.php';
