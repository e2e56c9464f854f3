<?php
/** The site's own words and logo: the game's slots, and its title. */

defined( 'ABSPATH' ) || exit;

/** A span, because a shortcode may be inside a paragraph, and a <p> there would end the game's element. */
function fishing_time_slot( string $slot, string $text, string $typed_link = '' ): string {
	$link = fishing_time_link( $typed_link );
	$html = fishing_time_verbatim( $link && '' === $text ? $typed_link : $text );
	if ( $link ) {
		$html = fishing_time_tag( 'a', array( 'href' => $link ) ) . "$html</a>";
	}
	return '' === $html ? '' : "<span slot=\"$slot\">$html</span>";
}

function fishing_time_slots( array $settings ): string {
	$slots = array( 'intro', 'win', 'win-2', 'win-3', 'lose' );
	$given = fishing_time_pick( $settings, array( 'logo', 'logo-alt', ...$slots, 'win-link', 'win-2-link', 'win-3-link' ) );
	$logo  = fishing_time_escape( fishing_time_picture( $given['logo'] ?? '' ) );
	$html  = $logo ? sprintf( '<img slot="logo" src="%s" alt="%s">', $logo, fishing_time_escape( $given['logo-alt'] ?? '' ) ) : '';
	foreach ( $slots as $slot ) {
		$html .= fishing_time_slot( $slot, $given[ $slot ] ?? '', $given[ "$slot-link" ] ?? '' );
	}
	return $html;
}

/**
 * The title is one of the game's `messages`: the element's own `title` would be a tooltip. The other messages are read
 * as the game reads JSON, with curled quotes or a comma too many.
 */
function fishing_time_messages_with( string $title, string $json ): string {
	$mended   = preg_replace( array( '/[“-‟″]/u', '/,\s*(?=[\]}])/' ), array( '"', '' ), $json ) ?? '';
	$messages = json_decode( $json ) ?? json_decode( $mended );
	$others   = is_object( $messages ) ? (array) $messages : array();
	return wp_json_encode( array( 'title' => $title ) + $others, JSON_UNESCAPED_SLASHES | JSON_UNESCAPED_UNICODE );
}
