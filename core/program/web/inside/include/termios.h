/* Stands in for the part of termios.h with which games read single keys. */
#pragma once

enum { ICANON = 2, ECHO = 8, ISIG = 1, IEXTEN = 0, ECHOE = 0, ECHONL = 0, ICRNL = 0, IXON = 0, OPOST = 0 };
enum { VTIME = 5, VMIN = 6, TCSANOW = 0, TCSADRAIN = 1, TCSAFLUSH = 2, TCIFLUSH = 0 };
struct termios { unsigned c_iflag, c_oflag, c_cflag, c_lflag; unsigned char c_cc[32]; };

extern char glassbox_reads_single_keys;

static inline int tcgetattr(int file, struct termios* settings) {
    settings->c_lflag = glassbox_reads_single_keys ? 0 : ICANON | ECHO;
    return 0;
}

static inline int tcsetattr(int file, int when, const struct termios* settings) {
    glassbox_reads_single_keys = !(settings->c_lflag & ICANON);
    return 0;
}

static inline void cfmakeraw(struct termios* settings) { settings->c_lflag = 0; }
static inline int tcflush(int file, int queue) { return 0; }
