<?php

namespace Generala;

/** What an author gave, as plain text on one line. WordPress stores `&` and `<` as entities. */
function plain_text($value): string
{
    if (is_bool($value)) {
        return $value ? 'on' : 'off';
    }
    $text = html_entity_decode(wp_check_invalid_utf8((string) $value), ENT_QUOTES | ENT_HTML5, 'UTF-8');
    return trim(preg_replace('/[\s\x00-\x1f]+/u', ' ', $text));
}

/** The text that may go into the page for this setting, or null. The widget checks what the text means. */
function accepted_text(string $name, $value): ?string
{
    $control = schema()['controls'][$name] ?? null;
    if (!$control || !is_scalar($value)) {
        return null;
    }
    $text = plain_text($value);
    if ($name === 'element') {
        $text = preg_replace('/^generala-/', '', strtolower($text));
        return in_array($text, array_column($control['choices'], 'value'), true) ? $text : null;
    }
    if ($control['type'] === 'colour') {
        $text = preg_replace('/^[\da-f]{3,8}$/i', '#$0', $text);
    }
    return $text === '' || preg_match('~' . ($control['pattern'] ?? '') . '~i', $text) ? $text : null;
}

/** Sorts an author's settings into the accepted texts, by name, and the names of those that are refused. */
function read_settings(array $given): array
{
    $accepted = [];
    $refused = [];
    foreach ($given as $name => $value) {
        $text = accepted_text((string) $name, $value);
        if ($text === null) {
            $refused[] = $name;
        } else {
            $accepted[$name] = $text;
        }
    }
    return [$accepted, $refused];
}

/** The HTML attributes of an element for these accepted settings, and for the site's own. */
function attributes_of(string $element, array $settings): array
{
    $attributes = ['lang' => site_language()];
    $colours = [];
    foreach ($settings as $name => $text) {
        ['type' => $type, 'elements' => $elements] = schema()['controls'][$name];
        if (!in_array($element, $elements, true) || ($text === '' && $type !== 'switch')) {
            continue;
        }
        if ($type === 'colour') {
            $colours[] = "--generala-$name: $text";
        } else {
            $attributes[$name] = $text;
        }
    }
    $hasServer = $element !== 'scorepad';
    return $attributes + array_filter([
        'style' => implode('; ', $colours),
        'server' => $hasServer ? server_address() : '',
        'data-sign-in' => $hasServer && signs_users_in() ? sign_in_address() : '',
    ]);
}
