<?php

namespace Generala;

const TOKEN_ACTION = 'generala_user_token';

/** Where the page's script asks who is logged in. It is the same for everyone, so the page can be cached. */
function sign_in_address(): string
{
    return add_query_arg('action', TOKEN_ACTION, admin_url('admin-ajax.php', 'relative'));
}

/** A nonce would have to stand in the page. A browser names the page's origin in every POST, and no script can change that. */
function is_from_own_page(): bool
{
    $own = [origin_of(home_url()), origin_of(admin_url())];
    return $_SERVER['REQUEST_METHOD'] === 'POST' && in_array(get_http_origin(), $own, true);
}

function answer_sign_in(): void
{
    // WordPress sends these again as it ends the request, and its own would let a cache store the answer.
    add_filter('nocache_headers', fn(array $headers) => ['Cache-Control' => 'no-store, private'] + $headers);
    nocache_headers();
    $user = wp_get_current_user();
    if (!$user->exists() || !signs_users_in()) {
        wp_send_json(['token' => null]);
    }
    if (!is_from_own_page()) {
        wp_send_json(['error' => 'only a POST from a page of ' . origin_of(home_url()) . ' gets a token'], 403);
    }
    wp_send_json(['token' => user_token($user->ID, public_name($user))]);
}
