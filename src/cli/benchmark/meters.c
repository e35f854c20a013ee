#include "cli/benchmark/meters.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/alloc.h"

static double read_clock_ms(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

double meter_thread_ms(void)
{
    return read_clock_ms(CLOCK_THREAD_CPUTIME_ID);
}

double meter_process_ms(void)
{
    return read_clock_ms(CLOCK_PROCESS_CPUTIME_ID);
}

// Not getrusage(), whose peak starts at that of the program which started this one.
size_t meter_peak_bytes(void)
{
    static const char FIELD[] = "VmHWM:";
    FILE *status = fopen("/proc/self/status", "re");
    if (!status)
        return 0;
    size_t kibibytes = 0;
    for (char line[256]; fgets(line, sizeof line, status);) {
        if (strncmp(line, FIELD, strlen(FIELD)) == 0)
            kibibytes = strtoul(line + strlen(FIELD), NULL, 10);
    }
    fclose(status);
    return kibibytes << 10;
}

static int compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double median(double *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, compare_doubles);
    return values[count / 2];
}

void yardstick_init(Yardstick *yardstick, Size frame)
{
    size_t bytes = (size_t)rect_area(rect_of_size(frame)) * 4;
    *yardstick = (Yardstick){xcalloc(bytes, 1), xcalloc(bytes, 1), bytes};
    // Pages that were never written are all the same page, and are too quick to read.
    memset(yardstick->from, 1, bytes);
}

void yardstick_finish(Yardstick *yardstick)
{
    free(yardstick->from);
    free(yardstick->to);
}

// Many in a row, so that most find the processor's caches warm. A slow memcpy would flatter.
void yardstick_sample(Yardstick *yardstick)
{
    enum { COPIES = 31 };
    double times[COPIES];
    for (int i = 0; i < COPIES; i++) {
        double began = meter_thread_ms();
        memcpy(yardstick->to, yardstick->from, yardstick->bytes);
        times[i] = meter_thread_ms() - began;
    }
    if (yardstick->count < YARDSTICK_MAX_SAMPLES)
        yardstick->samples[yardstick->count++] = median(times, COPIES);
}

double yardstick_ms(Yardstick *yardstick)
{
    return median(yardstick->samples, yardstick->count);
}
