#pragma once

// Hitlab's stand-in for what a first course takes from Windows. It serves on Windows too: the real
// one would really sleep, and wait for keys that never come.

#include "hitlab_sleep.h"

#define WINAPI

using BOOL = int;
using BYTE = unsigned char;
using DWORD = unsigned long;
using HANDLE = void*;
using SHORT = short;
using UINT = unsigned;
using WORD = unsigned short;

struct COORD {
    SHORT X;
    SHORT Y;
};

struct CONSOLE_CURSOR_INFO {
    DWORD dwSize;
    BOOL bVisible;
};

#ifndef TRUE
#define FALSE 0
#define TRUE 1
#endif

enum { STD_INPUT_HANDLE = -10, STD_OUTPUT_HANDLE = -11, CP_UTF8 = 65001 };
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };
enum { BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64 };
enum { BACKGROUND_INTENSITY = 128 };
enum { MB_OK = 0, MB_ICONHAND = 16, MB_ICONEXCLAMATION = 48, MB_ICONASTERISK = 64 };

inline HANDLE GetStdHandle(int)
{
    return nullptr;
}

inline DWORD GetTickCount()
{
    return static_cast<DWORD>(hitlab::read_clock() * 1000);
}

inline BOOL Beep(DWORD, DWORD milliseconds)
{
    hitlab::pause_for(milliseconds / 1e3);
    return TRUE;
}

// These change only how the console looks or sounds. A name may follow `::`.
constexpr BOOL hitlab_done = TRUE;
#define GetConsoleCursorInfo(...) hitlab_done
#define MessageBeep(...) hitlab_done
#define SetConsoleCP(...) hitlab_done
#define SetConsoleCursorInfo(...) hitlab_done
#define SetConsoleCursorPosition(...) hitlab_done
#define SetConsoleOutputCP(...) hitlab_done
#define SetConsoleTextAttribute(...) hitlab_done
#define SetConsoleTitle(...) hitlab_done
#define SetConsoleTitleA(...) hitlab_done
#define SetConsoleTitleW(...) hitlab_done
