<?php
/** Hides the characters in a shortcode's values that WordPress would take for markup, or would correct. */

defined( 'ABSPATH' ) || exit;

/** A tag or comment, as a browser finds one: "<12" is text. */
const FISHING_TIME_MARKUP = '</?[a-z][^<>]*>|<!--.*?-->';

/** Brackets may be anywhere in a value in straight quotes, and elsewhere in pairs. */
const FISHING_TIME_TAG = '\[(?<inside>fishing-(?:time|species)(?![\w-])(?:
	="(?:[^"\[\n]++|\[(?!/?fishing-))*+"(?=[\s\]]|/\]) | [^\[\]=]++ | = |
	(?<pair>\[(?!/?fishing-)(?:[^\[\]]++|(?&pair))*+\])
)*+)\]';

/** Turns what matches `$pattern` into entities, inside each of the two shortcodes' tags. */
function fishing_time_encode_in_tags( string $content, string $pattern ): string {
	return preg_replace_callback(
		// A shortcode inside an HTML tag is skipped: encoding that tag's end would make attributes of the text after it.
		'~<[a-z/!][^>]*+>(*SKIP)(*FAIL)|' . FISHING_TIME_TAG . '~ix',
		fn( $match ) => '[' . fishing_time_encode( $match['inside'], $pattern ) . ']',
		$content
	) ?? $content;
}

/** In a Shortcode block all is as it was typed. Elsewhere, markup is the editor's, and is left for the parser to drop. */
function fishing_time_protect( $content ) {
	if ( ! is_string( $content ) || false === strpos( $content, '[fishing-' ) ) {
		return $content;
	}
	$content = preg_replace_callback(
		'~<!-- wp:shortcode [^>]*>\K.*?(?=<!-- /wp:shortcode -->)~s',
		fn( $block ) => fishing_time_encode_in_tags( $block[0], '~[<>]~' ),
		$content
	) ?? $content;
	return fishing_time_encode_in_tags( $content, '~(?:' . FISHING_TIME_MARKUP . ')(*SKIP)(*FAIL)|[<>\[\]]|(?-i:W(?=ordpress))~is' );
}

// Before kses, which strips whatever is between < and > from an Author's post. Content is slashed while it is saved.
add_filter( 'content_save_pre', fn( $content ) => wp_slash( fishing_time_protect( wp_unslash( $content ) ) ), 9 );
// For posts that were saved without the plugin. Before do_blocks(), which removes the blocks' comments.
add_filter( 'the_content', 'fishing_time_protect', 7 );
add_filter( 'widget_block_content', 'fishing_time_protect', 7 );
