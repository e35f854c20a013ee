#include "platform/kms/property.h"

#include <string.h>
#include <xf86drmMode.h>

Property property_find(int fd, uint32_t object_id, const char *name)
{
    Property found = {0};
    drmModeObjectProperties *list = drmModeObjectGetProperties(fd, object_id, DRM_MODE_OBJECT_ANY);
    for (uint32_t i = 0; list && i < list->count_props && !found.id; i++) {
        drmModePropertyRes *property = drmModeGetProperty(fd, list->props[i]);
        if (property && strcmp(property->name, name) == 0)
            found = (Property){list->props[i], list->prop_values[i]};
        drmModeFreeProperty(property);
    }
    drmModeFreeObjectProperties(list);
    return found;
}
