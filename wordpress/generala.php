<?php

/**
 * Plugin Name: Generala
 * Description: The dice game Generala, or its score pad, as a block and a shortcode.
 * Version: {version}
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * Text Domain: generala
 * Domain Path: /languages
 * Update URI: false
 */

namespace Generala;

defined('ABSPATH') || exit;

const PLUGIN_FILE = __FILE__;

require __DIR__ . '/includes/assets.php';
require __DIR__ . '/includes/attributes.php';
require __DIR__ . '/includes/block.php';
require __DIR__ . '/includes/curled-quotes.php';
require __DIR__ . '/includes/element.php';
require __DIR__ . '/includes/erasure.php';
require __DIR__ . '/includes/language.php';
require __DIR__ . '/includes/public-names.php';
require __DIR__ . '/includes/schema.php';
require __DIR__ . '/includes/secret.php';
require __DIR__ . '/includes/server.php';
require __DIR__ . '/includes/settings-page.php';
require __DIR__ . '/includes/shortcode.php';
require __DIR__ . '/includes/sign-in.php';
require __DIR__ . '/includes/user-token.php';

add_action('init', 'Generala\load_translations');
add_action('init', 'Generala\register_assets');
add_filter('script_loader_tag', 'Generala\load_as_module', 10, 2);

add_action('init', 'Generala\register_block');
add_action('enqueue_block_editor_assets', 'Generala\configure_editor');

add_shortcode('generala', 'Generala\render_shortcode');
add_filter('pre_do_shortcode_tag', 'Generala\render_curled_shortcode', 10, 4);

add_action('wp_ajax_' . TOKEN_ACTION, 'Generala\answer_sign_in');
add_action('wp_ajax_nopriv_' . TOKEN_ACTION, 'Generala\answer_sign_in');

add_action('deleted_user', 'Generala\schedule_erasure');
add_action(ERASE_EVENT, 'Generala\attempt_erasure', 10, 2);
add_filter('wp_privacy_personal_data_erasers', 'Generala\add_eraser');

add_action('admin_menu', 'Generala\add_settings_page');
add_action('admin_init', 'Generala\register_server_setting');
add_action('admin_init', 'Generala\register_secret_setting');
add_action('admin_init', 'Generala\register_names_setting');
add_filter('plugin_action_links_' . plugin_basename(__FILE__), 'Generala\add_settings_link');
