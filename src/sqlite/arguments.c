/* SQL values as arguments. Nothing is rounded, wrapped or cut to fit. */
#include "sqlite/arguments.h"

#include <stdio.h>

#include "formats/format.h"
#include "text/pieces.h"

static bool is_sql_space(char c) {
  return c == ' ' || (c >= '\t' && c <= '\r');
}

/* SQLite's own conversion takes '3x' for 3 and rounds long numbers, so this one is used instead. */
static bool parse_integer(MsText text, int64_t *integer) {
  while (text.size > 0 && is_sql_space(*text.bytes))
    text = ms_span(text.bytes + 1, ms_text_end(text));
  while (text.size > 0 && is_sql_space(ms_text_end(text)[-1])) text.size--;
  const bool negative = !ms_take_prefix(&text, "+") && ms_take_prefix(&text, "-");
  uint64_t size;
  if (!ms_take_decimal(&text, &size) || size > (uint64_t)INT64_MAX + negative) return false;
  if (ms_take_prefix(&text, ".")) {
    while (ms_take_prefix(&text, "0")) continue;
  }
  *integer = (int64_t)(negative ? 0 - size : size);
  return text.size == 0;
}

/* Whether a value is an integer, or text or a real that is exactly one. */
static bool is_exact_integer(sqlite3_value *value, int64_t *integer) {
  switch (sqlite3_value_type(value)) {
  case SQLITE_INTEGER: *integer = sqlite3_value_int64(value); return true;
  case SQLITE_FLOAT: {
    double real = sqlite3_value_double(value);
    if (!(real >= -0x1p63 && real < 0x1p63)) return false;
    *integer = (int64_t)real;
    return (double)*integer == real;
  }
  case SQLITE_TEXT: {
    const char *text = (const char *)sqlite3_value_text(value);
    return text && parse_integer(ms_span(text, text + sqlite3_value_bytes(value)), integer);
  }
  default: return false;
  }
}

static bool fail_argument(MsRequest *request, int index, const char *allowed) {
  const char *name = request->function->parameters[index];
  if (request->types[index] == SQLITE_BLOB) {
    return MS_FAIL(&request->call, "%s must be %s, not a BLOB", name, allowed);
  }
  MsText text;
  return ms_bytes_argument(request, index, &text) &&
         MS_FAIL(&request->call, "%s must be %s, not %s", name, allowed, ms_quote(text).text);
}

MS_PRIVATE bool ms_convert_to_integer(MsRequest *request, int index, int64_t *value) {
  if (is_exact_integer(request->arguments[index], value)) return true;
  fail_argument(request, index, "an integer");
  return false;
}

MS_PRIVATE bool ms_range_argument(MsRequest *request, int index, int last, int *value) {
  int64_t wide;
  if (!ms_integer_argument(request, index, &wide)) return false;
  if (wide < 0 || wide > last) {
    return MS_FAIL(&request->call, "%s must be from 0 to %d, not %lld",
                   request->function->parameters[index], last, (long long)wide);
  }
  *value = (int)wide;
  return true;
}

MS_PRIVATE bool ms_word_argument(MsRequest *request, int index, const char *const *words,
                                 int *choice) {
  MsText text;
  if (!ms_bytes_argument(request, index, &text)) return false;
  for (*choice = 0; words[*choice]; ++*choice) {
    const char *word = words[*choice];
    size_t same = 0;
    while (word[same] && same < text.size &&
           ms_upper_case(word[same]) == ms_upper_case(text.bytes[same]))
      same++;
    if (!word[same] && same == text.size) return true;
  }
  char allowed[MS_MESSAGE_SIZE] = "";
  for (int i = 0; words[i]; i++) {
    const char *joint = words[i + 1] ? ", " : " or ";
    size_t used = strlen(allowed);
    (void)snprintf(allowed + used, sizeof allowed - used, "%s'%s'", i ? joint : "", words[i]);
  }
  return fail_argument(request, index, allowed);
}

MS_PRIVATE bool ms_sheet_argument(MsRequest *request, int index, MsReading reading,
                                  MsSheet *sheet) {
  MsCall *call = &request->call;
  MsText bytes;
  if (!ms_bytes_argument(request, index, &bytes)) return false;

  /* The bytes of an MBF file could happen to spell a title and a row. */
  if (request->types[index] == SQLITE_BLOB && ms_is_mbf(bytes)) {
    ms_report(call, MS_INVALID, "this is an MBF file");
  } else if (ms_read(call, bytes, reading, sheet)) {
    return true;
  }
  if (!request->hides_errors) ms_suggest_import(call, bytes);
  return false;
}

MS_PRIVATE bool ms_action_argument(MsRequest *request, int index, MsAction *action) {
  int choice;
  if (!ms_word_argument(request, index, ms_action_names(), &choice)) return false;
  *action = (MsAction)choice;
  return true;
}

/* Text that is read as a BLOB stays marked as both, and no longer joins to its equal. */
static const void *bytes_of_value(sqlite3_value *value, int type) {
  return type == SQLITE_TEXT ? sqlite3_value_text(value) : sqlite3_value_blob(value);
}

MS_PRIVATE bool ms_is_same_value(sqlite3_value *a, sqlite3_value *b) {
  const int type = sqlite3_value_type(a);
  if (type != sqlite3_value_type(b)) return false;
  switch (type) {
  case SQLITE_NULL: return true;
  case SQLITE_INTEGER: return sqlite3_value_int64(a) == sqlite3_value_int64(b);
  case SQLITE_FLOAT: return sqlite3_value_double(a) == sqlite3_value_double(b);
  default: break;
  }
  const void *x = bytes_of_value(a, type), *y = bytes_of_value(b, type);
  const int size = sqlite3_value_bytes(a);
  return x && y && size == sqlite3_value_bytes(b) && memcmp(x, y, (size_t)size) == 0;
}
