<?php

namespace Generala;

// The page's name, and that of its group of settings. Each setting adds its own field.
const SETTINGS_PAGE = 'generala';

function add_settings_page(): void
{
    add_options_page('Generala', 'Generala', 'manage_options', SETTINGS_PAGE, 'Generala\print_settings_page');
    add_settings_section('default', '', '__return_null', SETTINGS_PAGE);
}

function print_settings_page(): void
{
    echo '<div class="wrap"><h1>Generala</h1><form action="options.php" method="post">';
    settings_fields(SETTINGS_PAGE);
    do_settings_sections(SETTINGS_PAGE);
    submit_button();
    echo '</form></div>';
}

/** Adds a link to the page to the plugin's row in the list of plugins. */
function add_settings_link(array $links): array
{
    $address = admin_url('options-general.php?page=' . SETTINGS_PAGE);
    $link = sprintf('<a href="%s">%s</a>', esc_url($address), esc_html__('Settings', 'generala'));
    return ['settings' => $link] + $links;
}
