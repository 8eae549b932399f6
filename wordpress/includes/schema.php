<?php

namespace Generala;

/**
 * What an author may set: the `controls` by name, and the `panels` that hold them.
 * The build writes it from the widget's manifest and rules.
 */
function schema(): array
{
    static $schema;
    return $schema ??= wp_json_file_decode(dirname(PLUGIN_FILE) . '/schema.json', ['associative' => true]);
}

/** The schema, or a part of it, with its labels and help in the current language. */
function translated(array $part): array
{
    foreach ($part as $key => $value) {
        if (is_array($value)) {
            $part[$key] = translated($value);
        } elseif ($key === 'label' || $key === 'help') {
            $part[$key] = translate($value, 'generala');
        }
    }
    return $part;
}
