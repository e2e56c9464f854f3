<?php
/** Reads and escapes the values of a shortcode or block. */

defined( 'ABSPATH' ) || exit;

/**
 * Keeps the values that have one of `$names`, whether spelled win-score, win_score or winScore, as plain text.
 * A bare flag is "true". Entities are decoded once, in a block too, where WordPress stores an Author's & as &amp;.
 */
function fishing_time_pick( $given, array $names ): array {
	$squash = fn( $name ) => strtolower( str_replace( array( '-', '_' ), '', $name ) );
	$known  = array_combine( array_map( $squash, $names ), $names );
	$picked = array();
	foreach ( is_array( $given ) ? $given : array() as $key => $value ) {
		$name = $known[ $squash( $key ) ] ?? null;
		if ( $name && is_scalar( $value ) ) {
			$text            = is_bool( $value ) ? wp_json_encode( $value ) : (string) $value;
			$picked[ $name ] = trim( html_entity_decode( $text, ENT_QUOTES | ENT_HTML5, 'UTF-8' ) );
		}
	}
	return array_filter( $picked, 'strlen' );
}

/**
 * Escapes text or an attribute's value. esc_attr() would leave the text "&lt;" to be shown as "<", and would leave
 * brackets for a later pass to run as a shortcode. Without their zeros, do_shortcode() would undo these entities.
 */
function fishing_time_escape( string $text ): string {
	$html = htmlspecialchars( $text, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8' );
	return str_replace( array( '[', ']' ), array( '&#091;', '&#093;' ), $html );
}

/** A web address, or '' for any other kind. esc_url_raw() alone would drop the braces of share-url's {seed}. */
function fishing_time_link( string $url ): string {
	$safe = esc_url_raw( str_replace( array( '{', '}' ), array( '%7B', '%7D' ), $url ), array( 'http', 'https' ) );
	return preg_replace( '/%7B(\w+)%7D/', '{$1}', $safe );
}

/** A web address or an inline image, or ''. */
function fishing_time_picture( string $url ): string {
	return preg_match( '~^data:image/[\w.+-]+[;,]~i', $url ) ? $url : fishing_time_link( $url );
}

/** An opening tag, without its empty attributes. */
function fishing_time_tag( string $tag, array $attributes ): string {
	foreach ( array_filter( $attributes, 'strlen' ) as $name => $value ) {
		$tag .= sprintf( ' %s="%s"', $name, fishing_time_escape( $value ) );
	}
	return "<$tag>";
}
