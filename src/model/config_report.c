#include "model/config_report.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/log.h"
#include "base/utf8.h"

void config_report_add(ConfigReport *report, const char *format, ...)
{
    int index = report->problem_count++;
    if (index == MAX_LISTED_PROBLEMS)
        log_warning("further problems in the configuration are not listed");
    if (index >= MAX_LISTED_PROBLEMS)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(report->problems[index], sizeof report->problems[index], format, arguments);
    va_end(arguments);
    utf8_mend(report->problems[index]);
    log_warning("%s", report->problems[index]);
}
