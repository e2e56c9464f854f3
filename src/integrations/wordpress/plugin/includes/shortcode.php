<?php
/** [fishing-time], with any [fishing-species] inside it. */

defined( 'ABSPATH' ) || exit;

function fishing_time_shortcode( $settings, $content = '' ): string {
	preg_match_all( '~\[fishing-species(?![\w-])([^\]]*?)/?\]~', (string) $content, $matches );
	return fishing_time_render( (array) $settings, array_map( 'fishing_time_parse', $matches[1] ) );
}

/** Only this filter sees a tag as it was typed. `$match` has the groups of get_shortcode_regex(). */
function fishing_time_typed_shortcode( $output, $tag, $attributes, $match ) {
	if ( 'fishing-time' !== $tag || false !== $output ) {
		return $output;
	}
	// Templates call do_shortcode() without the filters below, so this match may hold several games.
	if ( preg_match( '~\[fishing-time(?![\w-])~', $match[5] ) ) {
		$mended = fishing_time_mend( $match[0] );
		if ( $mended !== $match[0] ) {
			return do_shortcode( $mended );
		}
	}
	return $match[1] . fishing_time_shortcode( fishing_time_parse( $match[3] ), $match[5] ) . $match[6];
}

add_shortcode( 'fishing-time', 'fishing_time_shortcode' );
// Registered so that wptexturize() leaves its values alone, and a stray one shows nothing.
add_shortcode( 'fishing-species', '__return_empty_string' );
add_filter( 'pre_do_shortcode_tag', 'fishing_time_typed_shortcode', 10, 4 );

// After do_blocks(), and before wptexturize() and wpautop().
add_filter( 'the_content', 'fishing_time_mend', 9 );
add_filter( 'widget_text_content', 'fishing_time_mend', 9 );
add_filter( 'widget_block_content', 'fishing_time_mend', 9 );
