// Packs the plugin.
