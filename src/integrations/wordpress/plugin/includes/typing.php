<?php
/** Reads shortcodes as people type them, and as editors and wpautop() leave them. */

defined( 'ABSPATH' ) || exit;

const FISHING_TIME_NBSP = '(?:\xC2\xA0|\xE2\x80[\x8B\xAF]|&nbsp;|&\#160;)';

/** The attributes in a shortcode's tag. shortcode_parse_atts() would split a value in curly quotes at its spaces. */
function fishing_time_parse( string $text ): array {
	$text = preg_replace( '~' . FISHING_TIME_NBSP . '|(?:(?:</?(?:br|p)\b[^<>]*>|<!--.*?-->|[\r\n])\s*)+~i', ' ', $text );
	// Editors turn a pasted address into a link, and keep pasted formatting.
	$text = preg_replace( '~' . FISHING_TIME_MARKUP . '~i', '', $text );

	$double = '(?:["“-‟″«»]|&(?:quot|[lr]dquo|\#822[0-2]|\#8243);)';
	$single = '(?:[\'‘-‛′]|&(?:[lr]squo|\#821[6-8]|\#8242);)';
	// A quote ends a value only if what follows can be more attributes.
	$ends    = '(?=(?:\s++[\w-]++)*+\s*+(?:=|$))';
	$pattern = "~([\w-]++)(?:\s*=\s*(?|
		\"([^\"]*)\"(?=\s|$) | '([^']*)'(?=\s|$) | $double(.*?)$double$ends | $single(.*?)$single$ends | (\S*)
	)())?~xu";
	preg_match_all( $pattern, $text, $matches, PREG_SET_ORDER );

	$attributes = array();
	foreach ( $matches as $match ) {
		$attributes[ $match[1] ] = $match[2] ?? true;
	}
	return $attributes;
}

/**
 * Makes each game one that WordPress can find: a plain space after its name, and a closing tag of its own. Without
 * one, a game would run on to the next game's closing tag and swallow the text between.
 */
function fishing_time_mend( $content ) {
	if ( ! is_string( $content ) || false === strpos( $content, '[fishing-time' ) ) {
		return $content;
	}
	$content = fishing_time_protect( $content );
	$rest    = '(?![\w-])[^\[\]]*+\]';
	$gap     = '(?:\s|' . FISHING_TIME_NBSP . '|</?(?:br|p)\b[^<>]*>)*+';
	$closed  = '(?:[^\[]++|\[(?!/?fishing-time(?![\w-])))*+\[/fishing-time\]';
	$repairs = array(
		'~(\[fishing-(?:time|species))(?:' . FISHING_TIME_NBSP . '|(?=<))~' => '$1 ',
		// An escaped [[fishing-time]] would run on in the same way.
		'~\[\[(fishing-time(?![\w-])[^\[\]]*+)\]\](?=.*?\[/fishing-time\])~s' => '&#091;$1&#093;',
		"~(?<!\[)\[fishing-time$rest(?<!/\])(?!$closed)(?:$gap\[fishing-species$rest)*+~" => '$0[/fishing-time]',
	);
	return preg_replace( array_keys( $repairs ), $repairs, $content ) ?? $content;
}
