// Prints the C++ runtime's SettingsTable.h. The rest of the editor includes that header, and may not build while it is
// out of date, so this program links only the field table.

#include "app/generate/Cpp.h"

#include <iostream>

int main() {
    try {
        std::cout << railwright::generate::cppSettingsTable();
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
