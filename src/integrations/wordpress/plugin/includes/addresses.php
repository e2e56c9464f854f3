<?php
/** Reads addresses as src/integrations/shared/addresses.ts does. esc_url_raw() would drop characters, and take "offer.html" for a site. */

defined( 'ABSPATH' ) || exit;

/** The address, or '' if it has a scheme that is not among `$schemes`. It still needs escaping. */
function fishing_time_address( string $typed, array $schemes = array( 'http', 'https' ) ): string {
	// Browsers skip some of these, so one could hide a scheme.
	$address = trim( preg_replace( '/[\x00-\x1F]/', '', $typed ) );
	$address = preg_replace( '~' . fishing_time_schema()['bareSite'] . '~i', 'https://$0', $address );
	if ( preg_match( '~^(https?:)?//(?![^\s/?#]+([/?#]|\z))~i', $address ) ) {
		return '';
	}
	$has_scheme = preg_match( '/^([a-z][a-z\d+.-]*):/i', $address, $match );
	return ! $has_scheme || in_array( strtolower( $match[1] ), $schemes, true ) ? $address : '';
}

function fishing_time_link( string $typed ): string {
	return fishing_time_address( $typed, array( 'http', 'https', 'mailto', 'tel' ) );
}

function fishing_time_picture( string $typed ): string {
	return preg_match( '~^data:image/~i', $typed ) ? $typed : fishing_time_address( $typed );
}
