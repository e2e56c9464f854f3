<?php
/** Turns the look into custom properties. Each value must match its pattern whole, so no other CSS gets through. */

defined( 'ABSPATH' ) || exit;

function fishing_time_colour( string $value ): string {
	if ( preg_match( '/^#?([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})\z/i', $value, $match ) ) {
		return "#$match[1]";
	}
	return preg_match( '~^([a-z]+|(rgba?|hsla?|hwb|(ok)?l(ab|ch))\([a-z\d .,%+/-]+\))\z~i', $value ) ? $value : '';
}

function fishing_time_font( string $value ): string {
	$families = array();
	foreach ( explode( ',', $value ) as $family ) {
		if ( ! preg_match( '/^[ "\'‘-‟]*+([\p{L}\p{M}\p{N} ._-]+?)[ "\'‘-‟]*\z/u', $family, $match ) ) {
			return '';
		}
		// Generic families such as sans-serif must stay bare.
		$families[] = preg_match( '/^[a-z-]+$/i', $match[1] ) ? $match[1] : "\"$match[1]\"";
	}
	return implode( ', ', $families );
}

function fishing_time_radius( string $value ): string {
	if ( preg_match( '/^\d*\.?\d+\z/', $value ) ) {
		return "{$value}px";
	}
	return preg_match( '/^((0|\d*\.?\d+(px|r?em|%))( +|\z)){1,4}\z/i', $value ) ? $value : '';
}

/** The game's style attribute. */
function fishing_time_style( array $settings ): string {
	$readers = array_fill_keys( array( 'sky', 'water', 'boat', 'accent', 'panel', 'text' ), 'fishing_time_colour' );
	$readers += array(
		'font'   => 'fishing_time_font',
		'radius' => 'fishing_time_radius',
	);
	$style = '';
	foreach ( fishing_time_pick( $settings, array_keys( $readers ) ) as $name => $value ) {
		$css    = $readers[ $name ]( $value );
		$style .= $css ? "--fishing-time-$name:$css;" : '';
	}
	return $style;
}
