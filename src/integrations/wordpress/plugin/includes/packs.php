<?php
/** Which packs a game needs. Each has a script and a tag of its name. */

defined( 'ABSPATH' ) || exit;

function fishing_time_packs( array $settings ): array {
	$switches = fishing_time_pick( $settings, array( 'deep-sea', 'voyage' ) );
	$packs    = array_keys( preg_grep( '/^(false|no|off|0)$/i', $switches, PREG_GREP_INVERT ) );

	// By its letters alone, because the game forgives the case, and quotes or spaces round it.
	$place = preg_replace( '/[^a-z]/', '', strtolower( fishing_time_pick( $settings, array( 'place' ) )['place'] ?? '' ) );
	if ( in_array( $place, fishing_time_schema()['voyagePlaces'], true ) ) {
		$packs[] = 'voyage';
	}
	return array_unique( $packs );
}
