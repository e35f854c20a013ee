// Whatever the bytes, the configuration gives settings that print and read back as themselves.
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "store/config_file.h"
#include "store/text_file.h"
#include "target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Error error;
    char *text = text_file_decode((const char *)data, size, &error);
    require(text && utf8_is_valid(text));
    static Settings settings;
    static ConfigReport report;
    config_parse("fuzz", text, &settings, &report);
    free(text);

    for (const Setting *setting = SETTINGS; setting->key; setting++) {
        SettingText value = setting_value(&settings, setting);
        require(setting_assign(&settings, setting, value.text, ORIGIN_FILE, &error));
        require(strcmp(setting_value(&settings, setting).text, value.text) == 0);
    }
    return 0;
}
