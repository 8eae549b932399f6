<?php

namespace Generala;

const SECRET_OPTION = 'generala_user_secret';
const REMOVE_SECRET_FIELD = 'generala_remove_secret';

/** The server accepts no shorter one. */
const SHORTEST_SECRET = 32;

/** The server's `USER_SECRET`, or '' if the site has none. */
function user_secret(): string
{
    return (string) (defined('GENERALA_USER_SECRET') ? GENERALA_USER_SECRET : get_option(SECRET_OPTION, ''));
}

function register_secret_setting(): void
{
    register_setting(SETTINGS_PAGE, SECRET_OPTION, ['sanitize_callback' => 'Generala\sanitize_secret']);
    add_settings_field(
        SECRET_OPTION,
        esc_html__('Secret for signing in', 'generala'),
        'Generala\print_secret_field',
        SETTINGS_PAGE,
        'default',
        defined('GENERALA_USER_SECRET') ? [] : ['label_for' => SECRET_OPTION]
    );
}

/** The field is always shown empty, so leaving it empty keeps the secret. */
function sanitize_secret($given): string
{
    $secret = is_string($given) ? trim($given) : '';
    if (mb_strlen($secret) >= SHORTEST_SECRET) {
        return $secret;
    }
    if ($secret !== '') {
        $message = __('The secret was not saved. It must have at least 32 characters.', 'generala');
        add_settings_error(SECRET_OPTION, 'short-secret', esc_html($message));
    }
    return empty($_POST[REMOVE_SECRET_FIELD]) ? (string) get_option(SECRET_OPTION, '') : '';
}

function print_secret_field(): void
{
    if (defined('GENERALA_USER_SECRET')) {
        echo esc_html__('It is set by GENERALA_USER_SECRET in wp-config.php.', 'generala');
        return;
    }
    $isSaved = user_secret() !== '';
    printf(
        '<input type="password" autocomplete="new-password" class="regular-text code" id="%1$s" name="%1$s"'
            . ' placeholder="%2$s" aria-describedby="%1$s_help"><p class="description" id="%1$s_help">%3$s</p>',
        SECRET_OPTION,
        $isSaved ? esc_attr__('Saved, and not shown', 'generala') : '',
        esc_html__('With the server’s USER_SECRET here, logged-in users play the ranked game as themselves, on any device.', 'generala')
    );
    if ($isSaved) {
        printf(
            '<p><label><input type="checkbox" name="%s" value="1"> %s</label></p>',
            REMOVE_SECRET_FIELD,
            esc_html__('Remove the secret', 'generala')
        );
    }
}
