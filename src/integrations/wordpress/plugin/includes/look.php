<?php
/** Turns the look into custom properties. Each value must match its pattern whole, so no other CSS gets through. */

defined( 'ABSPATH' ) || exit;

/** The functions that may be in a colour or a length. None of them fetches anything or substitutes other CSS. */
const FISHING_TIME_COLOUR_FUNCTIONS = 'rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color(?:-mix)?|light-dark|contrast-color';
const FISHING_TIME_MATH_FUNCTIONS   = 'calc|min|max|clamp|round|mod|rem|abs|sign|pow|sqrt|hypot|log|exp|a?(?:sin|cos|tan)|atan2';

/** Whether all of `$value` matches `$pattern`, in which (?&arguments) is a closed pair of brackets with its contents. */
function fishing_time_is_css( string $value, string $pattern ): bool {
	$function  = FISHING_TIME_COLOUR_FUNCTIONS . '|' . FISHING_TIME_MATH_FUNCTIONS;
	$arguments = "\((?:(?:$function)?(?&arguments)|[\w#.-]++(?!\()|[ ,%+*]|/(?!\*))++\)";
	return (bool) preg_match( "~^(?:$pattern)\z(?(DEFINE)(?<arguments>$arguments))~i", $value );
}

function fishing_time_colour( string $value ): string {
	if ( preg_match( '/^#?([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})\z/i', $value, $match ) ) {
		return "#$match[1]";
	}
	return fishing_time_is_css( $value, '[a-z]+|(?:' . FISHING_TIME_COLOUR_FUNCTIONS . ')(?&arguments)' ) ? $value : '';
}

function fishing_time_font( string $value ): string {
	$families = array();
	foreach ( preg_split( '/(["\']).*?\1(*SKIP)(*FAIL)|,/', $value ) as $family ) {
		// A name in quotes may have any character that cannot end them.
		if ( ! preg_match( '/^ *(?|["\'‘-‟]([^"\\\\\p{Cc}]+)["\'‘-‟]|([\p{L}\p{M}\p{N} ._-]+?)) *\z/u', $family, $match ) ) {
			return '';
		}
		// Generic families such as sans-serif must stay bare.
		$families[] = preg_match( '/^[a-z-]+\z/i', trim( $family ) ) ? $match[1] : "\"$match[1]\"";
	}
	return implode( ', ', $families );
}

function fishing_time_radius( string $value ): string {
	if ( preg_match( '/^\d*\.?\d+\z/', $value ) ) {
		return "{$value}px";
	}
	$length = '\d*\.?\d+(?:[a-z]+|%)|0|(?:' . FISHING_TIME_MATH_FUNCTIONS . ')(?&arguments)';
	return fishing_time_is_css( $value, "(?:(?:$length)(?: */ *| +|\z)){1,8}" ) ? $value : '';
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
