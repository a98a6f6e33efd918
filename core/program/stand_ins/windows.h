/* Stands in for the parts of windows.h that console games use: pauses, colours and the cursor. */
#pragma once

#include "prelude.h"

typedef int BOOL;
typedef short SHORT;
typedef unsigned short WORD;
typedef unsigned UINT, DWORD;
typedef void* HANDLE;
typedef struct { SHORT X, Y; } COORD;
typedef struct { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;
typedef struct { COORD dwSize, dwCursorPosition; WORD wAttributes; } CONSOLE_SCREEN_BUFFER_INFO;

#define TRUE 1
#define FALSE 0
#define CP_UTF8 65001
#define STD_INPUT_HANDLE (-10)
#define STD_OUTPUT_HANDLE (-11)
#define ENABLE_VIRTUAL_TERMINAL_PROCESSING 4
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8,
       BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64, BACKGROUND_INTENSITY = 128 };

#define GLASSBOX_IGNORE(name, parameters) static inline BOOL name parameters { return TRUE; }
GLASSBOX_IGNORE(Sleep, (DWORD length))
GLASSBOX_IGNORE(Beep, (DWORD pitch, DWORD length))
GLASSBOX_IGNORE(SetConsoleCP, (UINT page))
GLASSBOX_IGNORE(SetConsoleOutputCP, (UINT page))
GLASSBOX_IGNORE(SetConsoleTitle, (const void* title))
GLASSBOX_IGNORE(GetConsoleMode, (HANDLE console, DWORD* mode))
GLASSBOX_IGNORE(SetConsoleMode, (HANDLE console, DWORD mode))
GLASSBOX_IGNORE(GetConsoleCursorInfo, (HANDLE console, CONSOLE_CURSOR_INFO* cursor))
GLASSBOX_IGNORE(SetConsoleCursorInfo, (HANDLE console, const CONSOLE_CURSOR_INFO* cursor))

static inline HANDLE GetStdHandle(int which) { return stdout; }
static inline DWORD GetTickCount(void) { return (DWORD)time(NULL) * 1000; }

static inline BOOL GetConsoleScreenBufferInfo(HANDLE console, CONSOLE_SCREEN_BUFFER_INFO* facts) {
    const CONSOLE_SCREEN_BUFFER_INFO usual = {{132, 50}, {0, 0}, 7};
    return *facts = usual, TRUE;
}

static inline BOOL SetConsoleCursorPosition(HANDLE console, COORD at) {
    return printf("\033[%d;%dH", at.Y + 1, at.X + 1) > 0;
}

/* A terminal numbers its colours with red and blue the other way round. */
static inline BOOL SetConsoleTextAttribute(HANDLE console, WORD colours) {
    const int terminal[] = {0, 4, 2, 6, 1, 5, 3, 7};
    printf("\033[0;%dm", (colours & FOREGROUND_INTENSITY ? 90 : 30) + terminal[colours & 7]);
    return colours < BACKGROUND_BLUE || printf("\033[%dm", 40 + terminal[colours >> 4 & 7]) > 0;
}
