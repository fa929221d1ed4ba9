// Memory that outlasts a call, for tables, workspaces and whatever else a pointer in a struct leads to.
#pragma once

#include <stddef.h>

static void *memory_allocate(size_t size) {
  return __builtin_malloc(size);
}

static void memory_copy(void *to, const void *from, size_t size) {
  __builtin_memcpy(to, from, size);
}
