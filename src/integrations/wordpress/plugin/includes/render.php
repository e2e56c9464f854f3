<?php
/** The game's HTML, for the shortcode, the block and the editor's preview. */

defined( 'ABSPATH' ) || exit;

/** The game's settings, species fields and languages, which the build writes from its source. */
function fishing_time_schema(): array {
	static $schema;
	return $schema ??= wp_json_file_decode( dirname( FISHING_TIME_FILE ) . '/schema.json', array( 'associative' => true ) );
}

function fishing_time_script_url( string $name ): string {
	return add_query_arg( 'ver', FISHING_TIME_VERSION, plugins_url( "$name.js", FISHING_TIME_FILE ) );
}

function fishing_time_attributes( array $settings ): array {
	$names      = array( ...array_column( fishing_time_schema()['settings'], 'attribute' ), 'lang' );
	$attributes = fishing_time_pick( $settings, $names );
	foreach ( preg_grep( '/-url$/', array_keys( $attributes ) ) as $name ) {
		$attributes[ $name ] = fishing_time_address( $attributes[ $name ] );
	}
	return $attributes + array( 'style' => fishing_time_style( $settings ) );
}

function fishing_time_species( $definition ): string {
	$fields        = fishing_time_pick( $definition, fishing_time_schema()['speciesFields'] );
	$fields['src'] = fishing_time_picture( $fields['src'] ?? '' );
	return fishing_time_tag( 'fishing-species', $fields ) . '</fishing-species>';
}

/** Spans, because a shortcode may be inside a paragraph, and a <p> there would end the game's element. */
function fishing_time_slots( array $settings ): string {
	$names = array( 'logo', 'logo-alt', 'intro', 'win', 'win-link', 'lose' );
	$given = fishing_time_pick( $settings, $names ) + array_fill_keys( $names, '' );
	$logo  = fishing_time_escape( fishing_time_picture( $given['logo'] ) );
	$link  = fishing_time_link( $given['win-link'] );
	$texts = array_map( 'fishing_time_verbatim', $given );
	if ( $link ) {
		$words        = '' === $texts['win'] ? $texts['win-link'] : $texts['win'];
		$texts['win'] = fishing_time_tag( 'a', array( 'href' => $link ) ) . "$words</a>";
	}
	$html = $logo ? sprintf( '<img slot="logo" src="%s" alt="%s">', $logo, fishing_time_escape( $given['logo-alt'] ) ) : '';
	foreach ( array( 'intro', 'win', 'lose' ) as $slot ) {
		$html .= '' === $texts[ $slot ] ? '' : "<span slot=\"$slot\">{$texts[ $slot ]}</span>";
	}
	return $html;
}

/** Also asks for the scripts, so that only a page with a game loads them. */
function fishing_time_render( array $settings, array $catches ): string {
	$substitute = fishing_time_substitute();
	if ( null !== $substitute ) {
		return $substitute;
	}
	wp_enqueue_script( 'fishing-time', fishing_time_script_url( 'fishing-time' ), array(), null, true );
	$children = implode( '', array_map( 'fishing_time_species', $catches ) ) . fishing_time_slots( $settings );

	$deep_sea = fishing_time_pick( $settings, array( 'deep-sea' ) )['deep-sea'] ?? 'off';
	if ( ! preg_match( '/^(false|no|off|0)$/i', $deep_sea ) ) {
		wp_enqueue_script( 'fishing-time-deep-sea', fishing_time_script_url( 'deep-sea' ), array( 'fishing-time' ), null, true );
		$children .= '<fishing-deep-sea></fishing-deep-sea>';
	}

	$fallback = esc_html__( 'Fishing Time needs JavaScript.', 'fishing-time' );
	return fishing_time_tag( 'fishing-time', fishing_time_attributes( $settings ) ) . "$children$fallback</fishing-time>";
}
