<?php
/** The game's HTML, for the shortcode, the block and the editor's preview. */

defined( 'ABSPATH' ) || exit;

/** The game's settings, species fields, languages and places, which the build writes from its source. */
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
	foreach ( preg_grep( '/-src$/', array_keys( $attributes ) ) as $name ) {
		$attributes[ $name ] = fishing_time_picture( $attributes[ $name ] );
	}
	$title = fishing_time_pick( $settings, array( 'title' ) )['title'] ?? null;
	if ( null !== $title ) {
		$attributes['messages'] = fishing_time_messages_with( $title, $attributes['messages'] ?? '' );
	}
	return $attributes + array( 'style' => fishing_time_style( $settings ) );
}

function fishing_time_species( $definition ): string {
	$fields        = fishing_time_pick( $definition, fishing_time_schema()['speciesFields'] );
	$fields['src'] = fishing_time_picture( $fields['src'] ?? '' );
	return fishing_time_tag( 'fishing-species', $fields ) . '</fishing-species>';
}

/** Also asks for the scripts, so that only a page with a game loads them. */
function fishing_time_render( array $settings, array $catches ): string {
	$substitute = fishing_time_substitute();
	if ( null !== $substitute ) {
		return $substitute;
	}
	wp_enqueue_script( 'fishing-time', fishing_time_script_url( 'fishing-time' ), array(), null, true );
	$children = implode( '', array_map( 'fishing_time_species', $catches ) ) . fishing_time_slots( $settings );
	foreach ( fishing_time_packs( $settings ) as $pack => $script ) {
		wp_enqueue_script( "fishing-time-$script", fishing_time_script_url( $script ), array( 'fishing-time' ), null, true );
		$children .= "<fishing-$pack></fishing-$pack>";
	}

	$fallback = esc_html__( 'Fishing Time needs JavaScript.', 'fishing-time' );
	return fishing_time_tag( 'fishing-time', fishing_time_attributes( $settings ) ) . "$children$fallback</fishing-time>";
}
