<?php

namespace Generala;

/** `$parsed` has a bare word, such as `daily`, under a number. With no attributes at all it may be a string. */
function render_shortcode($parsed): string
{
    $given = [];
    foreach (is_array($parsed) ? $parsed : [] as $key => $value) {
        [$name, $text] = is_int($key) ? [$value, ''] : [$key, $value];
        $given[strtr(strtolower($name), '_', '-')] = $text;
    }
    return render($given, 'class="wp-block-generala-game"');
}

/** WordPress's parser cuts a value in curled quotes at each space, so this starts again from the text as written. */
function render_curled_shortcode($output, $tag, $parsed, $match)
{
    if ($output !== false || $tag !== 'generala') {
        return $output;
    }
    $straight = straighten_quotes($match[3]);
    return $straight === $match[3] ? false : $match[1] . render_shortcode(shortcode_parse_atts($straight)) . $match[6];
}
