<?php

namespace Generala;

const PUBLIC_NAMES_OPTION = 'generala_public_names';

/** A display name is typed by its user, and is their login until they change it. So it is private by default. */
function public_name(\WP_User $user): string
{
    return get_option(PUBLIC_NAMES_OPTION) ? plain_text($user->display_name) : '';
}

function register_names_setting(): void
{
    register_setting(SETTINGS_PAGE, PUBLIC_NAMES_OPTION, ['sanitize_callback' => 'absint']);
    add_settings_field(PUBLIC_NAMES_OPTION, esc_html__('Names', 'generala'), 'Generala\print_names_field', SETTINGS_PAGE);
}

function print_names_field(): void
{
    printf(
        '<label><input type="checkbox" id="%1$s" name="%1$s" value="1" aria-describedby="%1$s_help"%2$s> %3$s</label>'
            . '<p class="description" id="%1$s_help">%4$s</p>',
        PUBLIC_NAMES_OPTION,
        checked((bool) get_option(PUBLIC_NAMES_OPTION), true, false),
        esc_html__('Show users’ display names in the public ranking', 'generala'),
        esc_html__('Users type that name themselves, and it may be their login. Otherwise they get a generated name.', 'generala')
    );
}
