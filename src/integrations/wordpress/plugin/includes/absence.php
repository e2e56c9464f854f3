<?php
/** What shows where the game does not run: before its script arrives, in feeds and in excerpts. */

defined( 'ABSPATH' ) || exit;

/** On every page, because a classic theme prints its head before anyone knows whether a game follows. */
function fishing_time_reserve_space(): void {
	wp_register_style( 'fishing-time', false, array(), FISHING_TIME_VERSION );
	wp_add_inline_style( 'fishing-time', file_get_contents( dirname( FISHING_TIME_FILE ) . '/placeholder.css' ) );
	wp_enqueue_style( 'fishing-time' );
}

/** What takes the game's place where neither script nor styles will follow it, or null on a page. */
function fishing_time_substitute(): ?string {
	if ( doing_filter( 'get_the_excerpt' ) ) {
		return '';
	}
	if ( is_feed() ) {
		return sprintf( '<a href="%s">%s</a>', esc_url( (string) get_permalink() ), esc_html__( 'Play Fishing Time', 'fishing-time' ) );
	}
	return null;
}

/**
 * strip_shortcodes() sees a post before it is mended, so it could leave half a tag in the excerpt, or take the text
 * between two games. An excerpt then passes through the_content, where the games are found whole.
 */
function fishing_time_spare_for_excerpt( array $tags ): array {
	return doing_filter( 'get_the_excerpt' ) ? array_diff( $tags, array( 'fishing-time', 'fishing-species' ) ) : $tags;
}

add_action( 'wp_enqueue_scripts', 'fishing_time_reserve_space' );
add_filter( 'strip_shortcodes_tagnames', 'fishing_time_spare_for_excerpt' );
