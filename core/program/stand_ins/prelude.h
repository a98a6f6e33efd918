/* What Visual Studio, Dev-C++ and Xcode give a program unasked: the headers that theirs include in passing, and
   Microsoft's and Apple's additions to the C library. It also stands in for pch.h, stdafx.h and tchar.h. */
#pragma once

#include <ctype.h>
#include <limits.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#ifdef __cplusplus
#include <algorithm>
#include <cmath>
#include <limits>
#include <string>
#if defined(GLASSBOX_WHOLE_LIBRARY) && __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#endif
#endif

#define __int64 long long
#define _countof(array) (sizeof(array) / sizeof *(array))
#define _tmain main
#define _T(text) text
#define TEXT(text) text
typedef char TCHAR, _TCHAR;
typedef int errno_t;

#define printf_s printf
#define fprintf_s fprintf
#define _strdup strdup
#define _strnicmp strncasecmp
#define strtok_s strtok_r
#define _stricmp strcasecmp
#define stricmp strcasecmp
#define strcmpi strcasecmp
#define fopen_s(file, path, mode) (!(*(file) = fopen(path, mode)))
#define strcpy_s(to, ...) strcpy(to, GLASSBOX_LAST(__VA_ARGS__, __VA_ARGS__, 0))
#define strcat_s(to, ...) strcat(to, GLASSBOX_LAST(__VA_ARGS__, __VA_ARGS__, 0))
#define GLASSBOX_LAST(first, second, ...) second
#define localtime_s(parts, when) (!localtime_r(when, parts))
#define gmtime_s(parts, when) (!gmtime_r(when, parts))
#define ctime_s(text, size, when) (!ctime_r(when, text))
#define asctime_s(text, size, parts) (!asctime_r(parts, text))
#define _itoa_s(number, text, ...) (!_itoa(number, text, GLASSBOX_LAST(__VA_ARGS__, __VA_ARGS__, 0)))
#define itoa(number, text, base) _itoa(number, text, base)
#define gets(line) glassbox_gets(line)
#define gets_s(line, ...) glassbox_gets(line)

#define srandomdev() srandom((unsigned)time(NULL))
#define sranddev() srand((unsigned)time(NULL))
#define fpurge(file) 0

static inline char* _itoa(int number, char* text, int base) {
    sprintf(text, base == 16 ? "%x" : "%d", number);
    return text;
}

static inline char* _strupr(char* text) {
    for (char* at = text; *at; ++at) *at = (char)toupper(*at);
    return text;
}

static inline char* _strlwr(char* text) {
    for (char* at = text; *at; ++at) *at = (char)tolower(*at);
    return text;
}

static inline char* _strrev(char* text) {
    for (char *front = text, *back = text + strlen(text); front + 1 < back; ++front) {
        const char first = *front;
        *front = *--back;
        *back = first;
    }
    return text;
}

#ifdef __cplusplus
/* In C++, the size of an array may be left out. */
template <class... Values>
int sprintf_s(char* text, const char* format, Values... values) { return sprintf(text, format, values...); }
template <class... Values>
int sprintf_s(char* text, size_t size, Values... values) { return snprintf(text, size, values...); }
#else
#define sprintf_s snprintf
#endif

static inline char* glassbox_gets(char* line) {
    int length = 0, key;
    while ((key = getchar()) != EOF && key != '\n') line[length++] = (char)key;
    line[length] = '\0';
    return key == EOF && length == 0 ? NULL : line;
}

/* Unlike scanf, it takes a size after the place for each %c, %s and %[. */
static inline int scanf_s(const char* format, ...) {
    void* places[8] = {0};
    int count = 0;
    va_list rest;
    va_start(rest, format);
    for (const char* at = strchr(format, '%'); at && at[1] && count < 8; at = strchr(at + 2, '%')) {
        if (at[1] == '%' || at[1] == '*') continue;
        places[count++] = va_arg(rest, void*);
        if (strchr("cs[", at[1 + strspn(at + 1, "0123456789lh")])) va_arg(rest, unsigned);
    }
    va_end(rest);
    return scanf(format, places[0], places[1], places[2], places[3], places[4], places[5], places[6], places[7]);
}

/* Linux takes these names for its own library, and Windows leaves them to the program. */
#ifdef GLASSBOX_FREE_NAMES
#define random random_
#define index index_
#define y1 y1_
#endif

/* A program may define these for itself, so one dialect leaves them out. */
#ifndef GLASSBOX_OWN_NAMES
#define strnicmp strncasecmp
#define strupr(text) _strupr(text)
#define strlwr(text) _strlwr(text)
#define strrev(text) _strrev(text)
#define _sleep(length) ((void)(length))
#endif
