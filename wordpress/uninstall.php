<?php

defined('WP_UNINSTALL_PLUGIN') || exit;

// `generala_site_id` stays. It is no secret, and without it a reinstalled plugin would make every user a new player.
$removeSettings = function (): void {
    array_map('delete_option', ['generala_server', 'generala_user_secret', 'generala_public_names']);
    wp_unschedule_hook('generala_erase_player');
};

if (is_multisite()) {
    foreach (get_sites(['fields' => 'ids', 'number' => 0]) as $site) {
        switch_to_blog($site);
        $removeSettings();
        restore_current_blog();
    }
} else {
    $removeSettings();
}
