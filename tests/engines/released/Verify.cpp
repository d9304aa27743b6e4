#include <railwright/Json.h>
#include <railwright/Verify.h>

#include <cstdio>
#include <fstream>

int main() try {
    using namespace railwright::runtime;
    std::string text;
    for (int index = 0; std::getline(std::ifstream(std::to_string(index) + ".json"), text, '\0'); ++index) {
        std::string error;
        const std::optional<Export> exported = parseExport(text, error);
        const char* verdict = exported && verify(*exported, spaces::gltf).empty() ? "plays" : "reported";
        std::printf("%d %s\n", index, error.find("the export is newer") == std::string::npos ? verdict : "too new");
    }
    return 0;
} catch (...) {
    return 1;
}
