#pragma once

namespace railwright {

/// Clears the upper halves of the processor's AVX registers. Call it before long arithmetic that follows a call to Qt.
/// Qt 6.4's `qHash` leaves those halves in use, and a new thread inherits that. Until they are cleared, some Intel
/// processors do ordinary arithmetic three to five times as slowly.
inline void clearUpperVectorRegisters() {
    // Code that is compiled for AVX is not slowed, and may have values in those halves.
#if defined(__x86_64__) && defined(__linux__) && !defined(__AVX__)
    if (__builtin_cpu_supports("avx"))
        asm volatile("vzeroupper");
#endif
}

} // namespace railwright
