<?php
/** Which packs a game needs, by the rule of src/integrations/shared/packs.ts. */

defined( 'ABSPATH' ) || exit;

/** The name of each pack's script, by the name of its tag. */
function fishing_time_packs( array $settings ): array {
	$given = fishing_time_pick( $settings, array( 'deep-sea', 'voyage', 'place' ) );
	$is_on = fn( $name, $usual ) => isset( $given[ $name ] ) ? ! preg_match( '/^(false|no|off|0)$/i', $given[ $name ] ) : $usual;

	// By its letters alone, because the game forgives the case, and quotes or spaces round it.
	$place          = preg_replace( '/[^a-z]/', '', strtolower( $given['place'] ?? '' ) );
	$is_beyond_reef = in_array( $place, fishing_time_schema()['voyagePlaces'], true );

	$packs = $is_on( 'deep-sea', false ) ? array( 'deep-sea' => 'deep-sea' ) : array();
	if ( $is_on( 'voyage', $is_beyond_reef ) ) {
		$packs['voyage'] = 'voyage';
	} elseif ( $is_beyond_reef ) {
		$packs['places'] = 'voyage';
	}
	return $packs;
}
