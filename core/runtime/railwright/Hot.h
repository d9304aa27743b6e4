#pragma once

/// Forces inlining of the few functions that run in a typical frame. When they are not inlined, they spend as long
/// passing vectors through memory as they do computing. Even the smallest need this, because a compiler stops inlining
/// once a function is as large as a camera's step.
#ifdef _MSC_VER
#define RAILWRIGHT_HOT __forceinline
#else
#define RAILWRIGHT_HOT __attribute__((always_inline)) inline
#endif
