#include "platform/console.h"

#include <errno.h>
#include <linux/kd.h>
#include <linux/major.h>
#include <linux/vt.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <termios.h>
#include <unistd.h>

#include "base/log.h"
#include "base/macros.h"

static const int FATAL_SIGNALS[] = {SIGABRT, SIGSEGV, SIGBUS, SIGFPE, SIGILL};

static struct sigaction earlier[NSIG];

// 0 if standard input is anything else.
static unsigned terminal_number(void)
{
    struct stat status;
    bool is_virtual = fstat(STDIN_FILENO, &status) == 0 && S_ISCHR(status.st_mode) &&
                      major(status.st_rdev) == TTY_MAJOR &&
                      minor(status.st_rdev) <= MAX_NR_CONSOLES;
    return is_virtual ? minor(status.st_rdev) : 0;
}

static void restore(int keyboard_mode)
{
    ioctl(STDIN_FILENO, KDSETMODE, KD_TEXT);
    ioctl(STDIN_FILENO, KDSKBMODE, keyboard_mode);
}

// systemd resets the terminal after a crash, but someone trying the game from a login would be
// left with a dead keyboard.
static void restore_and_die(int signal_number)
{
    restore(K_UNICODE);
    // The store's handler counts the crash.
    sigaction(signal_number, &earlier[signal_number], NULL);
    raise(signal_number);
}

void console_take(Console *console)
{
    *console = (Console){0};
    unsigned number = terminal_number();
    if (number == 0 || ioctl(STDIN_FILENO, KDGKBMODE, &console->keyboard_mode) != 0)
        return;
    // Left behind by a run that was killed, and not a mode to go back to.
    if (console->keyboard_mode == K_OFF)
        console->keyboard_mode = K_UNICODE;
    console->taken = true;

    struct sigaction action = {.sa_handler = restore_and_die, .sa_flags = SA_ONSTACK};
    for (int i = 0; i < COUNT_OF(FATAL_SIGNALS); i++)
        sigaction(FATAL_SIGNALS[i], &action, &earlier[FATAL_SIGNALS[i]]);
    if (ioctl(STDIN_FILENO, VT_ACTIVATE, number) != 0 ||
        ioctl(STDIN_FILENO, KDSKBMODE, K_OFF) != 0 ||
        ioctl(STDIN_FILENO, KDSETMODE, KD_GRAPHICS) != 0)
        log_warning("cannot take over tty%u: %s", number, strerror(errno));
}

void console_release(Console *console)
{
    if (!console->taken)
        return;
    restore(console->keyboard_mode);
    tcflush(STDIN_FILENO, TCIFLUSH);
    console->taken = false;
}
