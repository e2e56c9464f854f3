<?php
/** Reads and escapes the values of a shortcode or block. */

defined( 'ABSPATH' ) || exit;

/**
 * Keeps the values that have one of `$names`, whether spelled win-score, win_score or winScore, as plain text.
 * A bare flag is "true". Entities are decoded once, in a block too, whose editor stores & as &amp;.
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

/** Turns each ASCII character that matches into an entity. Without its zero, do_shortcode() would undo a bracket's. */
function fishing_time_encode( string $text, string $pattern ): string {
	return preg_replace_callback( $pattern, fn( $match ) => sprintf( '&#%03d;', ord( $match[0] ) ), $text ) ?? '';
}

/**
 * Escapes an attribute's value. esc_attr() would leave the text "&lt;" to be shown as "<", brackets for a later pass
 * to run as a shortcode, and "Wordpress" for capital_P_dangit() to correct.
 */
function fishing_time_escape( string $value ): string {
	return fishing_time_encode( $value, '/[&<>"\'\[\]]|W(?=ordpress)/' );
}

/** Escapes every ASCII character, so that no later filter finds a dash, a quote, "2x4" or a smiley to improve. */
function fishing_time_verbatim( string $text ): string {
	return fishing_time_encode( $text, '/[\x00-\x7F]/' );
}

/** An opening tag, without its empty attributes. */
function fishing_time_tag( string $tag, array $attributes ): string {
	foreach ( array_filter( $attributes, 'strlen' ) as $name => $value ) {
		$tag .= sprintf( ' %s="%s"', $name, fishing_time_escape( $value ) );
	}
	return "<$tag>";
}
