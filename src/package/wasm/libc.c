/* The part of libc that the extension uses, since SQLite's WebAssembly build exports none. */
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wasm_simd128.h>

/* Long text is searched 16 bytes at a time, which never reads past the end of the memory. */
void *memchr(const void *bytes, int byte, size_t size) {
  const char *at = bytes;
  for (; size >= 16; at += 16, size -= 16) {
    if (wasm_v128_any_true(wasm_i8x16_eq(wasm_v128_load(at), wasm_i8x16_splat((char)byte)))) break;
  }
  for (; size > 0; at++, size--) {
    if (*at == (char)byte) return (void *)at;
  }
  return NULL;
}

int memcmp(const void *left, const void *right, size_t size) {
  const unsigned char *a = left, *b = right;
  for (; size > 0; a++, b++, size--) {
    if (*a != *b) return *a - *b;
  }
  return 0;
}

size_t strlen(const char *string) {
  size_t size = 0;
  while (string[size]) size++;
  return size;
}

char *strchr(const char *string, int byte) {
  return memchr(string, byte, strlen(string) + 1);
}

int strcmp(const char *left, const char *right) {
  return memcmp(left, right, strlen(left) + 1);
}

char *strstr(const char *string, const char *part) {
  const size_t size = strlen(part);
  for (; memcmp(string, part, size) != 0; string++) {
    if (!*string) return NULL;
  }
  return (char *)string;
}

static void swap_bytes(char *a, char *b, size_t size) {
  for (; size > 0; a++, b++, size--) {
    const char byte = *a;
    *a = *b;
    *b = byte;
  }
}

/* A heap sort. The extension's orders have no ties, so it gives what any other would. */
void qsort(void *items, size_t count, size_t size, int (*compare)(const void *, const void *)) {
  char *const heap = items;
  for (size_t unsifted = count / 2; count > 1;) {
    if (unsifted > 0) {
      unsifted--;
    } else {
      swap_bytes(heap, heap + --count * size, size);
    }
    for (size_t parent = unsifted, child; (child = 2 * parent + 1) < count; parent = child) {
      if (child + 1 < count && compare(heap + child * size, heap + (child + 1) * size) < 0) child++;
      if (compare(heap + parent * size, heap + child * size) >= 0) break;
      swap_bytes(heap + parent * size, heap + child * size, size);
    }
  }
}

typedef struct Output {
  char *text;
  size_t room, size;
} Output;

static void put_byte(Output *output, char byte) {
  if (++output->size < output->room) output->text[output->size - 1] = byte;
}

static void put_number(Output *output, long long number, unsigned base, int least_digits,
                       char padding) {
  char digits[20];
  int count = 0;
  unsigned long long left = (unsigned long long)number;
  if (number < 0) put_byte(output, '-'), left = -left;
  do digits[count++] = "0123456789ABCDEF"[left % base];
  while (left /= base);
  for (; least_digits > count; least_digits--) put_byte(output, padding);
  while (count > 0) put_byte(output, digits[--count]);
}

/* It knows %c, %s, %d, %lld, %u and %X, with a precision or a width. Anything else traps. */
int vsnprintf(char *text, size_t room, const char *format, va_list arguments) {
  Output output = {text, room, 0};
  for (; *format; format++) {
    if (*format != '%' || *++format == '%') {
      put_byte(&output, *format);
      continue;
    }
    const bool is_sized = *format == '.' || *format == '0';
    const char padding = is_sized ? '0' : ' ';
    format += is_sized;
    int size = 0;
    if (*format == '*') size = va_arg(arguments, int), format++;
    for (; *format >= '0' && *format <= '9'; format++) size = 10 * size + *format - '0';
    switch (*format) {
    case 'c': put_byte(&output, (char)va_arg(arguments, int)); break;
    case 's':
      for (const char *at = va_arg(arguments, const char *); (!is_sized || size-- > 0) && *at; at++)
        put_byte(&output, *at);
      break;
    case 'd': {
      const int number = va_arg(arguments, int);
      if (number != 0 || size > 0 || !is_sized) put_number(&output, number, 10, size, padding);
      break;
    }
    case 'l':
      put_number(&output, va_arg(arguments, long long), 10, size, padding), format += 2;
      break;
    case 'u':
    case 'X':
      put_number(&output, va_arg(arguments, unsigned), *format == 'u' ? 10 : 16, size, padding);
      break;
    default: __builtin_trap();
    }
  }
  if (room > 0) text[output.size < room ? output.size : room - 1] = 0;
  return (int)output.size;
}

int snprintf(char *text, size_t room, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const int size = vsnprintf(text, room, format, arguments);
  va_end(arguments);
  return size;
}
