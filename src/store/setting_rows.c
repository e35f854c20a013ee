#include "store/setting_rows.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/log.h"
#include "base/parse.h"
#include "model/pin.h"
#include "store/pair_rows.h"

void settings_load_stored(Database *database, Settings *settings)
{
    Error error;
    for (const Setting *setting = SETTINGS; setting->key; setting++) {
        if (setting_is_locked(settings, setting) || setting->secret)
            continue;
        setting_reset(settings, setting);
        SettingText value;
        if (pair_load(database, PAIRS_SETTINGS, setting_name(setting).text, &value) &&
            !setting_assign(settings, setting, value.text, ORIGIN_STORED, &error))
            log_warning("a saved setting is left out: %s", error.message);
    }
}

void setting_store(Database *database, const Settings *settings, const Setting *setting)
{
    SettingText value = setting_value(settings, setting);
    pair_save(database, PAIRS_SETTINGS, setting_name(setting).text,
              setting_origin(settings, setting) == ORIGIN_DEFAULT ? NULL : value.text);
}

static uint64_t load_number(Database *database, const char *name)
{
    SettingText text;
    uint64_t number = 0;
    if (pair_load(database, PAIRS_DEVICE, name, &text))
        parse_unsigned(text.text, &number);
    return number;
}

static void save_number(Database *database, const char *name, uint64_t number)
{
    char text[24];
    snprintf(text, sizeof text, "%" PRIu64, number);
    pair_save(database, PAIRS_DEVICE, name, text);
}

DeviceNotes device_notes_load(Database *database)
{
    uint64_t failures = load_number(database, "pin_failures");
    return (DeviceNotes){
        .pin_failures = (int)MIN(failures, PIN_MOST_TRIES),
        .pin_fingerprint = load_number(database, "pin_fingerprint"),
        .calibrated_for = load_number(database, "calibrated_for"),
    };
}

void device_notes_save(Database *database, const DeviceNotes *notes)
{
    save_number(database, "pin_failures", (uint64_t)notes->pin_failures);
    save_number(database, "pin_fingerprint", notes->pin_fingerprint);
    save_number(database, "calibrated_for", notes->calibrated_for);
}
