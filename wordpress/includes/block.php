<?php

namespace Generala;

const EDITOR_PACKAGES = [
    'react',
    'wp-block-editor',
    'wp-blocks',
    'wp-components',
    'wp-compose',
    'wp-data',
    'wp-escape-html',
    'wp-html-entities',
];

function register_block(): void
{
    wp_register_script('generala-editor', asset_url('editor.js'), EDITOR_PACKAGES, null, true);
    register_block_type(dirname(PLUGIN_FILE), ['render_callback' => 'Generala\render_game_block']);
}

function render_game_block(array $attributes): string
{
    // The others, such as `align`, are WordPress's own.
    $given = array_intersect_key($attributes, schema()['controls']);
    return render($given, get_block_wrapper_attributes());
}

/** Gives the editor's script its controls, in the author's language, and what the preview needs of the site. */
function configure_editor(): void
{
    $config = translated(schema()) + [
        'script' => asset_url('widget/generala.js'),
        'language' => site_language(),
        'server' => server_address(),
    ];
    wp_add_inline_script('generala-editor', 'var generalaEditor = ' . wp_json_encode($config) . ';', 'before');
}
