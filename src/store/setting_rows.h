// What was set in the service menu or by an import, and the notes on this device.
// The caller opens the transaction, and looks at the database's status afterwards.
#pragma once

#include "model/saved.h"
#include "store/database.h"

// Into the keys that no file has locked.
void settings_load_stored(Database *database, Settings *settings);

// Forgets the stored value if the key is back at its default.
void setting_store(Database *database, const Settings *settings, const Setting *setting);

DeviceNotes device_notes_load(Database *database);
void device_notes_save(Database *database, const DeviceNotes *notes);
