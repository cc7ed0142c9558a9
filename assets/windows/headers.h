/* Stands in for stdafx.h, conio.h, windows.h and their kin, with what solutions use of them. */
#ifndef TEMPTER_WINDOWS_HEADERS
#define TEMPTER_WINDOWS_HEADERS

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <tchar.h>
#else
#define _tmain main
typedef char _TCHAR, TCHAR;
typedef int BOOL;
typedef unsigned long DWORD;
#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif
#define ZeroMemory(start, bytes) memset(start, 0, bytes)
static inline void Sleep(DWORD milliseconds) { (void)milliseconds; }
#endif

/* Nobody is there to press a key. */
static inline int getch(void) { return 0; }
static inline int _getch(void) { return 0; }

#endif
