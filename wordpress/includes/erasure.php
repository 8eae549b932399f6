<?php

namespace Generala;

const ERASE_EVENT = 'generala_erase_player';

/** One an hour, for a week. */
const ERASE_ATTEMPTS = 168;

/** Has the server erase what it stores about a user. Gives the reason if it did not, and otherwise null. */
function erase_player(int $userId): ?string
{
    $response = wp_remote_request(full_server_address() . '/players/me', [
        'method' => 'DELETE',
        'headers' => ['Authorization' => 'Bearer ' . user_token($userId)],
        'redirection' => 0,
    ]);
    if (is_wp_error($response)) {
        return $response->get_error_message();
    }
    $status = (int) wp_remote_retrieve_response_code($response);
    $answer = json_decode(wp_remote_retrieve_body($response), true);
    return $status >= 200 && $status < 300 ? null : $answer['error'] ?? "HTTP $status";
}

/** In the background, so that deleting users neither waits for the server nor depends on it. */
function schedule_erasure(int $userId): void
{
    if (signs_users_in()) {
        wp_schedule_single_event(time(), ERASE_EVENT, [$userId, 1]);
    }
}

function attempt_erasure(int $userId, int $attempt): void
{
    if (signs_users_in() && erase_player($userId) !== null && $attempt < ERASE_ATTEMPTS) {
        wp_schedule_single_event(time() + HOUR_IN_SECONDS, ERASE_EVENT, [$userId, $attempt + 1]);
    }
}

/** Takes part in Tools > Erase Personal Data. */
function add_eraser(array $erasers): array
{
    $own = ['eraser_friendly_name' => 'Generala', 'callback' => 'Generala\erase_personal_data'];
    return signs_users_in() ? $erasers + ['generala' => $own] : $erasers;
}

function erase_personal_data(string $email): array
{
    $user = get_user_by('email', $email);
    $problem = $user ? erase_player($user->ID) : null;
    $message = __('The Generala server did not erase this user’s games: %s', 'generala');
    return [
        'items_removed' => $user && $problem === null,
        'items_retained' => $problem !== null,
        'messages' => $problem === null ? [] : [esc_html(sprintf($message, $problem))],
        'done' => true,
    ];
}
