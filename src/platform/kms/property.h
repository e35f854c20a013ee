// The named properties of a connector, CRTC or plane.
#pragma once

#include <stdint.h>

typedef struct {
    uint32_t id; // 0 if the object has no such property
    uint64_t value;
} Property;

Property property_find(int fd, uint32_t object_id, const char *name);
