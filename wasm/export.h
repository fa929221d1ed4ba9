// Marks a function as an export of the module. Built natively, for tests, it is an ordinary function.
#pragma once

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(#name))) export_##name
#else
#define EXPORT(name) export_##name
#endif
