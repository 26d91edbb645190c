// @ts-check
// Tells which day a game counts toward. A day of play starts at 5 AM, and not at midnight.

/** A game before this hour belongs to the evening before. */
const FIRST_HOUR_OF_DAY = 5;
const MS_PER_MINUTE = 60_000;

/** Return the local date as YYYY-MM-DD, counting the small hours with the day before. */
export function today() {
  const now = new Date();
  const minutesBack = now.getTimezoneOffset() + FIRST_HOUR_OF_DAY * 60;
  const shifted = new Date(now.getTime() - minutesBack * MS_PER_MINUTE);
  const [date] = shifted.toISOString().split("T");
  return date;
}
