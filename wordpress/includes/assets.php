<?php

namespace Generala;

/** The address of one of the plugin's files, which changes whenever the plugin's files do. */
function asset_url(string $path): string
{
    return add_query_arg('ver', schema()['build'], plugins_url($path, PLUGIN_FILE));
}

function register_assets(): void
{
    $script = signs_users_in() ? 'widget/sign-in.js' : 'widget/auto.js';
    wp_register_script('generala', asset_url($script), [], null, true);
    wp_register_style('generala', asset_url('style.css'), [], null);
}

function load_as_module(string $html, string $handle): string
{
    if ($handle !== 'generala') {
        return $html;
    }
    // An older theme's tag has a type already. Inline scripts that the site adds beside it keep theirs.
    return preg_replace('/<script(?: type=[^\s>]+)?(?=[^>]* src=)/', '<script type="module"', $html);
}

/**
 * Asks for the script and for the styles that hold the widget's place, and gives any HTML to put before the widget.
 * A classic theme has sent the head by now, and styles in the footer would come too late.
 */
function load_assets(): string
{
    wp_enqueue_script('generala');
    if (!did_action('wp_head')) {
        wp_enqueue_style('generala');
    } elseif (!wp_style_is('generala', 'done')) {
        return sprintf('<link rel="stylesheet" href="%s">', esc_url(asset_url('style.css')));
    }
    return '';
}
