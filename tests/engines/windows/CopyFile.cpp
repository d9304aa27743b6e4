// Writes the file that its argument names to standard output, set up for Windows as railwright-cli is.

#include "app/windows/Console.h"

// On Windows these come after windows.h, whose macros take such names as `near` and `far`.
#include <railwright/Json.h>
#include <railwright/Verify.h>

#include <fstream>
#include <iostream>

int main(int argc, char** argv) {
    railwright::writeStandardOutputUnchanged();
    return argc == 2 && std::cout << std::ifstream(argv[1], std::ios::binary).rdbuf() ? 0 : 1;
}
