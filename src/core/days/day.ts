/** A calendar day, as `2026-12-25`. Days compare as their texts do. */
export type Day = string;

const formats = new Map<string | undefined, Intl.DateTimeFormat>();

/** The day that it is in a zone, or in the visitor's own. Throws if the zone is unknown. */
export function dayAt(time: number, timeZone?: string): Day {
  const options = { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' } as const;
  const format = formats.get(timeZone) ?? new Intl.DateTimeFormat('en-US', options);
  formats.set(timeZone, format);
  const parts = Object.fromEntries(format.formatToParts(time).map(({ type, value }) => [type, value]));
  return `${parts.year}-${parts.month}-${parts.day}`;
}
