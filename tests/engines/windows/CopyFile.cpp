// Copies the file named by the argument to standard output, which is set up for Windows as in railwright-cli.

#include "app/windows/Console.h"

// On Windows the runtime's headers come after windows.h, which defines such names as `near` and `far` as macros.
#include <railwright/Json.h>
#include <railwright/Verify.h>

#include <fstream>
#include <iostream>

int main(int argc, char** argv) {
    railwright::writeStandardOutputUnchanged();
    return argc == 2 && std::cout << std::ifstream(argv[1], std::ios::binary).rdbuf() ? 0 : 1;
}
