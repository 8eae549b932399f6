<?php

namespace Generala;

/** Brackets are escaped too, or WordPress would run a shortcode that it found in a block's output. */
function escape(string $text): string
{
    return strtr(htmlspecialchars($text, ENT_QUOTES, 'UTF-8'), ['[' => '&#091;', ']' => '&#093;']);
}

/** The HTML of a block or shortcode. `$given` is whatever its author wrote, and `$wrapper` is escaped already. */
function render(array $given, string $wrapper): string
{
    if (is_feed()) {
        return sprintf('<p><a href="%s">%s</a></p>', esc_url(get_permalink()), esc_html__('Play Generala', 'generala'));
    }
    [$settings, $refused] = read_settings($given);
    $element = $settings['element'] ?? 'game';
    $attributes = '';
    foreach (attributes_of($element, $settings) as $name => $text) {
        $attributes .= sprintf(' %s="%s"', $name, escape($text));
    }
    $assets = load_assets();
    $notice = refusal_notice($refused);
    return "<div $wrapper>$assets<generala-$element$attributes></generala-$element>$notice</div>";
}

/** Tells authors, and no visitor, which settings had no effect. */
function refusal_notice(array $names): string
{
    if (!$names || !current_user_can('edit_posts')) {
        return '';
    }
    $text = __('Generala ignored these settings: %s. Visitors do not see this note.', 'generala');
    return '<p>' . escape(sprintf($text, implode(', ', $names))) . '</p>';
}
