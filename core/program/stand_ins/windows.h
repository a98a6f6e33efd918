/* Stands in for the parts of windows.h that console games use: pauses, colours, the cursor and the window. */
#pragma once

#include "prelude.h"

typedef int BOOL;
typedef short SHORT;
typedef unsigned short WORD;
typedef unsigned UINT, DWORD;
typedef void *HANDLE, *HWND;
typedef struct { SHORT X, Y; } COORD;
typedef struct { SHORT Left, Top, Right, Bottom; } SMALL_RECT;
typedef struct { long left, top, right, bottom; } RECT;
typedef struct { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;
typedef struct { COORD dwSize, dwCursorPosition; WORD wAttributes; SMALL_RECT srWindow; } CONSOLE_SCREEN_BUFFER_INFO;

#define TRUE 1
#define FALSE 0
#define INVALID_HANDLE_VALUE ((HANDLE)-1)
#define SW_MAXIMIZE 3
#define SetConsoleTitleA SetConsoleTitle
#define FillConsoleOutputCharacterA FillConsoleOutputCharacter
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
GLASSBOX_IGNORE(SetConsoleScreenBufferSize, (HANDLE console, COORD size))
GLASSBOX_IGNORE(SetConsoleWindowInfo, (HANDLE console, BOOL is_absolute, const SMALL_RECT* place))
GLASSBOX_IGNORE(FillConsoleOutputCharacter, (HANDLE console, char filler, DWORD count, COORD from, DWORD* done))
GLASSBOX_IGNORE(FillConsoleOutputAttribute, (HANDLE console, WORD colours, DWORD count, COORD from, DWORD* done))
GLASSBOX_IGNORE(GetWindowRect, (HWND window, RECT* place))
GLASSBOX_IGNORE(MoveWindow, (HWND window, int left, int top, int width, int height, BOOL repaints))
GLASSBOX_IGNORE(ShowWindow, (HWND window, int how))

static inline HWND GetConsoleWindow(void) { return stdout; }
static inline HANDLE GetStdHandle(int which) { return stdout; }
static inline DWORD GetTickCount(void) { return (DWORD)time(NULL) * 1000; }

static inline BOOL GetConsoleScreenBufferInfo(HANDLE console, CONSOLE_SCREEN_BUFFER_INFO* facts) {
    const CONSOLE_SCREEN_BUFFER_INFO usual = {{132, 50}, {0, 0}, 7, {0, 0, 131, 49}};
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
