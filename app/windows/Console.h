#pragma once

// These functions make a program's standard streams behave on Windows as they do on other systems.

#ifdef _WIN32
#include <cstdio>
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#endif

namespace railwright {

/// Makes a console show UTF-8, and stops Windows from changing the line ends of a redirected export.
inline void writeStandardOutputUnchanged() {
#ifdef _WIN32
    SetConsoleOutputCP(CP_UTF8);
    _setmode(_fileno(stdout), _O_BINARY);
#endif
}

/// Sends a windowed program's messages to the console that started the program, unless they are redirected. A windowed
/// program has no console of its own.
inline void writeToParentConsole() {
#ifdef _WIN32
    const bool redirected = GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN;
    if (!redirected && AttachConsole(ATTACH_PARENT_PROCESS) != 0) {
        SetConsoleOutputCP(CP_UTF8);
        std::freopen("CONOUT$", "w", stdout);
        std::freopen("CONOUT$", "w", stderr);
    }
#endif
}

} // namespace railwright
