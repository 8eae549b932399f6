<?php

namespace Generala;

const SITE_ID_OPTION = 'generala_site_id';
const TOKEN_SECONDS = 15 * MINUTE_IN_SECONDS;

function signs_users_in(): bool
{
    return server_address() !== '' && user_secret() !== '';
}

/** Every site has a user 1, and sites may share a server. The prefix is not the site's address, which can change. */
function subject_of(int $userId): string
{
    if (!get_option(SITE_ID_OPTION)) {
        add_option(SITE_ID_OPTION, wp_generate_uuid4());
    }
    return get_option(SITE_ID_OPTION) . ":$userId";
}

function base64url(string $bytes): string
{
    return rtrim(strtr(base64_encode($bytes), '+/', '-_'), '=');
}

/** A JWT by which the server knows a user. */
function user_token(int $userId, string $name = ''): string
{
    $claims = ['sub' => subject_of($userId), 'exp' => time() + TOKEN_SECONDS] + ($name === '' ? [] : ['name' => $name]);
    $signed = base64url('{"alg":"HS256","typ":"JWT"}') . '.' . base64url(wp_json_encode($claims));
    return $signed . '.' . base64url(hash_hmac('sha256', $signed, user_secret(), true));
}
