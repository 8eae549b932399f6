<?php

namespace Generala;

// After a digit, editors write a prime.
const CURLED_QUOTES = '‘’‚“”„«»′″';

/** Editors store some signs as entities, and a line break in a shortcode as a tag. */
function restore_signs(string $text): string
{
    $restore = function (array $entity): string {
        $sign = html_entity_decode($entity[0], ENT_QUOTES | ENT_HTML5, 'UTF-8');
        return preg_match('/^[\x{a0}' . CURLED_QUOTES . ']$/u', $sign) ? $sign : $entity[0];
    };
    return preg_replace('~<br\s*/?>~', ' ', preg_replace_callback('/&#?\w+;/', $restore, $text));
}

/** A shortcode's attributes, with straight quotes around each value. Quotes within a value stay as they are. */
function straighten_quotes(string $text): string
{
    $quote = '(?:[' . CURLED_QUOTES . '"\']|&quot;)';
    $straightValue = '=\s*(?:"[^"]*"|\'[^\']*\')(?=\s|$)';
    // It runs to the last quote before the next attribute that has a value.
    $curledValue = "=\s*$quote((?:(?!\s[\w-]+\s*=).)*)$quote(?=\s|$)";
    $straighten = fn(array $found) => isset($found[1]) ? '="' . str_replace('"', '&quot;', $found[1]) . '"' : $found[0];
    return preg_replace_callback("/$straightValue|$curledValue/su", $straighten, restore_signs($text)) ?? $text;
}
