// Marks what belongs to a module's interface. `make wasm` writes all of it to js/src/NAME/bindings.ts.
#pragma once
#include <stddef.h>

// A function of the module. Built natively, for tests, it is an ordinary function.
#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(#name))) export_##name
#else
#define EXPORT(name) export_##name
#endif

// Numbers for the caller, which add nothing to the module. TypeScript has them as NAME, TYPE_SIZE and
// TYPE_FIELD_OFFSET.
#define EXPORT_CONSTANT(name) enum { export_constant_##name = (name) }
#define EXPORT_SIZE(type) enum { export_constant_##type##_size = sizeof(type) }
#define EXPORT_OFFSET(type, field) enum { export_constant_##type##_##field##_offset = offsetof(type, field) }
