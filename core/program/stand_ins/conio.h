/* Stands in for the keyboard functions of conio.h. */
#pragma once

#ifdef __cplusplus
extern "C" {
#endif
int _getch(void);
int _getche(void);
int _kbhit(void);
#ifdef __cplusplus
}
#endif

#define getch _getch
#define getche _getche
#define kbhit _kbhit
