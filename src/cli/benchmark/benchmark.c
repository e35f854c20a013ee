#include "cli/benchmark/benchmark.h"

#include "base/log.h"

bool benchmark_run(const Settings *settings, const DisplayWishes *wishes, Size headless_size)
{
    log_error("this build has no benchmark");
    return false;
}
