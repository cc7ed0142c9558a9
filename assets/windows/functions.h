/* Microsoft's checked functions, and gets, which newer standards have dropped. */
#ifndef _MSC_VER
#ifdef __cplusplus
#include <cstdio>
#endif
#include <stdarg.h>
#include <stdio.h>

static inline char *tempter_gets(char *line, ...) {
    int symbol, length = 0;
    while ((symbol = getchar()) != EOF && symbol != '\n') line[length++] = (char)symbol;
    if (symbol == EOF && length == 0) return NULL;
    line[length] = 0;
    return line;
}

/* After the place for %c, %s or %[ comes its size, which scanf does not take. */
static inline int tempter_scanf_s(const char *format, ...) {
    void *to[8] = {0};
    int count = 0, has_size_next = 0;
    const char *at;
    va_list arguments;
    va_start(arguments, format);
    for (at = format; *at && count < 8; at++) {
        if (*at != '%' || *++at == '%' || *at == '*') continue;
        while (*at >= '0' && *at <= '9') at++;
        if (has_size_next) (void)va_arg(arguments, unsigned);
        to[count++] = va_arg(arguments, void *);
        has_size_next = *at == 'c' || *at == 's' || *at == '[';
    }
    va_end(arguments);
    return scanf(format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7]);
}

#define gets tempter_gets
#define gets_s tempter_gets
#define scanf_s tempter_scanf_s
#define printf_s printf
#endif
