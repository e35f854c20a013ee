// 64-bit FNV-1a, for cache keys and for checksums against accidents (not against forgery).
// Stored checksums depend on hash_string(), so its results must never change.
#pragma once

#include <stddef.h>
#include <stdint.h>

#define HASH_START UINT64_C(0xcbf29ce484222325)

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);

// Includes the terminator, so that "ab" then "c" differs from "a" then "bc".
uint64_t hash_string(uint64_t hash, const char *text);

// Numbers rather than a struct, whose padding would be hashed too.
#define HASH_NUMBERS(hash, ...)                                                                    \
    hash_bytes(hash, (const int64_t[]){__VA_ARGS__}, sizeof((const int64_t[]){__VA_ARGS__}))
