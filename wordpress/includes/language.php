<?php

namespace Generala;

/** The site's language and region as a tag: `es-AR` for `es_AR`, and `pt-PT` for `pt_PT_ao90`. */
function site_language(): string
{
    return implode('-', array_slice(explode('_', get_locale()), 0, 2));
}

/** A site's own translation comes first. The plugin has one for each language, which serves all its regions. */
function load_translations(): void
{
    $locale = determine_locale();
    $own = WP_LANG_DIR . "/plugins/generala-$locale.mo";
    $bundled = dirname(PLUGIN_FILE) . '/languages/generala-' . explode('_', $locale)[0] . '.mo';
    foreach (array_filter([$own, $bundled], 'is_readable') as $file) {
        load_textdomain('generala', $file, $locale);
    }
}
