/*
 * When a game was recorded, in the form that SQLite's date functions read. The calendar is here
 * since WebAssembly has no gmtime(), and SQLite's datetime() would let the 30th of February pass.
 */
#include <stdio.h>

#include "replay/reader.h"
#include "text/pieces.h"

enum { UNIX_YEAR = 1970, LAST_YEAR = 9999, SECONDS_A_DAY = 86400, NO_HOUR = 24 };

static int days_in_month(int year, int month) {
  static const int days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
  return days[month - 1] + (month == 2 && year % 4 == 0 && (year % 100 != 0 || year % 400 == 0));
}

MS_PRIVATE MsDate ms_date(int year, int month, int day, int hour, int minute, int second) {
  if (year < UNIX_YEAR || year > LAST_YEAR || month < 1 || month > 12 || day < 1 ||
      day > days_in_month(year, month) || hour > 23 || minute > 59 || second > 59) {
    return (MsDate){""};
  }
  char text[80];
  (void)snprintf(text, sizeof text, "%04d-%02d-%02d %02d:%02d:%02d", year, month, day, hour, minute,
                 second);
  MsDate date;
  memcpy(date.text, text, sizeof date.text);
  return date;
}

/* A program that does not know the time writes 0. */
MS_PRIVATE MsDate ms_unix_date(uint64_t seconds) {
  if (seconds == 0 || seconds / SECONDS_A_DAY / 366 > LAST_YEAR) return (MsDate){""};
  int days = (int)(seconds / SECONDS_A_DAY), year = UNIX_YEAR, month = 1;
  for (int length; days >= (length = 365 - 28 + days_in_month(year, 2)); year++) days -= length;
  for (; days >= days_in_month(year, month); month++) days -= days_in_month(year, month);
  const int time = (int)(seconds % SECONDS_A_DAY);
  return ms_date(year, month, days + 1, time / 3600, time / 60 % 60, time % 60);
}

/*
 * Programs count in seconds, milliseconds or microseconds, whatever their format says. From 1990 to
 * 2100 these ranges are far apart, and a date without dashes such as 20260105 is in none.
 */
MS_PRIVATE MsDate ms_counted_date(uint64_t count) {
  const uint64_t first = 631152000, end = 4133980800;
  for (int unit = 0; unit < 3; unit++, count /= 1000) {
    if (count >= first && count < end) return ms_unix_date(count);
  }
  return (MsDate){""};
}

/* The hour on a clock of 24 hours, by what follows the seconds. */
static int hour_of_day(int hour, MsText rest) {
  if (ms_take_prefix(&rest, ".")) ms_take_number(&rest);
  rest = ms_trim(rest);
  MsText mark = {rest.bytes, 0};
  while (mark.size < rest.size && ms_is_alphanumeric(rest.bytes[mark.size])) mark.size++;
  const bool is_pm = ms_is_word(mark, "PM") || ms_is_word(mark, "P");
  if (!is_pm && !ms_is_word(mark, "AM") && !ms_is_word(mark, "A")) {
    /* Another script may have its own word for the afternoon. */
    return rest.size > 0 && (uint8_t)*rest.bytes >= 0x80 ? NO_HOUR : hour;
  }
  return hour < 1 || hour > 12 ? NO_HOUR : hour % 12 + (is_pm ? 12 : 0);
}

MS_PRIVATE MsDate ms_written_date(MsText text) {
  MsText rest = text;
  uint64_t count;
  ms_take_decimal(&rest, &count);
  if (rest.size == 0) return ms_counted_date(count);

  const size_t digits = text.size - rest.size;
  const bool year_is_first = digits == 4;
  if (!year_is_first && text.bytes[digits] != '.') return (MsDate){""}; /* 3/4/2020 is ambiguous */
  int field[6];
  for (int i = 0; i < MS_LENGTH(field); i++) {
    if (i > 3 && !ms_has_any((MsText){text.bytes, text.size > 0}, ":."))
      return (MsDate){""}; /* a zone */
    if (i > 0 && text.size > 0) text = ms_span(text.bytes + 1, ms_text_end(text));
    if ((field[i] = ms_take_number(&text)) < 0) return (MsDate){""};
  }
  return ms_date(field[year_is_first ? 0 : 2], field[1], field[year_is_first ? 2 : 0],
                 hour_of_day(field[3], text), field[4], field[5]);
}
