<?php

namespace Generala;

const SERVER_OPTION = 'generala_server';

/** A full address with no user, query or fragment, or a path. After `//`, a browser would read a host. */
const SERVER_PATTERN = '~^(https?://([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?|/[\w.%\~-]+)(/[\w.%\~-]+)*/?$~iD';

/** The room server's address, or '' if the site has none. */
function server_address(): string
{
    return (string) get_option(SERVER_OPTION, '');
}

/** As a browser writes it: the scheme and host, and the port if it is not the usual one. */
function origin_of(string $address): string
{
    $parts = wp_parse_url(strtolower($address));
    $port = $parts['port'] ?? null;
    return "{$parts['scheme']}://{$parts['host']}" . (in_array($port, [null, 80, 443], true) ? '' : ":$port");
}

/** The server's address for a request from PHP, where a path means nothing. */
function full_server_address(): string
{
    $address = server_address();
    return strpos($address, '/') === 0 ? origin_of(home_url()) . $address : $address;
}

function register_server_setting(): void
{
    register_setting(SETTINGS_PAGE, SERVER_OPTION, ['sanitize_callback' => 'Generala\sanitize_server']);
    add_settings_field(
        SERVER_OPTION,
        esc_html__('Room server', 'generala'),
        'Generala\print_server_field',
        SETTINGS_PAGE,
        'default',
        ['label_for' => SERVER_OPTION]
    );
}

/** A bad address is reported, and the one in use stays. */
function sanitize_server($given): string
{
    $address = is_string($given) ? trim($given) : null;
    if ($address === '' || preg_match(SERVER_PATTERN, $address ?? '')) {
        return rtrim($address, '/');
    }
    $message = __('“%s” was not saved. Write an address such as https://rooms.example.com, or a path such as /generala-server.', 'generala');
    add_settings_error(SERVER_OPTION, 'bad-address', esc_html(sprintf($message, $address)));
    return server_address();
}

function print_server_field(): void
{
    printf(
        '<input type="text" inputmode="url" class="regular-text code" id="%1$s" name="%1$s" value="%2$s"'
            . ' aria-describedby="%1$s_help"><p class="description" id="%1$s_help">%3$s %4$s</p>',
        SERVER_OPTION,
        esc_attr(server_address()),
        esc_html__('With a server, friends can play together on their own phones, and the daily game can be ranked.', 'generala'),
        esc_html__('Write its full address, or a path on this site such as /generala-server.', 'generala')
    );
}
