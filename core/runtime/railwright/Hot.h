#pragma once

/// For the few functions of a usual frame. Called, they spend as long passing vectors through memory as working.
#ifdef _MSC_VER
#define RAILWRIGHT_HOT __forceinline
#else
#define RAILWRIGHT_HOT __attribute__((always_inline)) inline
#endif
