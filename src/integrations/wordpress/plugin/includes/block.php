<?php
/** The Fishing Time block. Its `settings` and `catches` take what the two shortcodes do. */

defined( 'ABSPATH' ) || exit;

function fishing_time_block( array $attributes ): string {
	$game = fishing_time_render( (array) ( $attributes['settings'] ?? null ), (array) ( $attributes['catches'] ?? null ) );
	return sprintf( '<div %s>%s</div>', get_block_wrapper_attributes(), $game );
}

function fishing_time_register_block(): void {
	$needs = array( 'wp-blocks', 'wp-block-editor', 'wp-components', 'wp-data', 'wp-element', 'wp-i18n', 'wp-server-side-render' );
	wp_register_script( 'fishing-time-block', fishing_time_script_url( 'editor' ), $needs, null, true );
	wp_register_style( 'fishing-time-block', plugins_url( 'editor.css', FISHING_TIME_FILE ), array(), FISHING_TIME_VERSION );
	wp_set_script_translations( 'fishing-time-block', 'fishing-time' );
	$editor = array( 'scripts' => array_map( 'fishing_time_script_url', array( 'fishing-time', 'deep-sea', 'voyage' ) ) ) + fishing_time_schema();
	wp_add_inline_script( 'fishing-time-block', 'window.fishingTimeEditor = ' . wp_json_encode( $editor ), 'before' );
	register_block_type( dirname( FISHING_TIME_FILE ), array( 'render_callback' => 'fishing_time_block' ) );
}

add_action( 'init', 'fishing_time_register_block' );
