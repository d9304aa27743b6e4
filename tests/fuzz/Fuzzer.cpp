// libFuzzer's entry points. Changing bytes at random seldom leaves valid JSON, so most mutations change the parsed
// values instead. RAILWRIGHT_FUZZ names the kind of input, as `readAs` takes it.

#include "tests/fuzz/Readers.h"

#include <QString>

#include <nlohmann/json.hpp>

#include <random>

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace {

using Json = nlohmann::ordered_json;

void gather(Json& json, std::vector<Json*>& all) {
    all.push_back(&json);
    if (json.is_structured())
        for (Json& item : json)
            gather(item, all);
}

void change(Json& root, std::mt19937& random) {
    constexpr std::array edges{0.0,     1.0,     -1.0, 2.0,   1e-300, 1e-9,  1e-7,  1e-4,   0.001,
                               0.01,    60.0,    90.0, -90.0, 100.0,  179.0, 180.0, 1000.0, 1e4,
                               36000.0, 86400.0, 1e6,  1e7,   -1e7,   4e9,   1e308, -1e308};
    std::vector<Json*> all;
    gather(root, all);
    // Prefer to change a number, because the readers refuse most other changes straight away.
    Json* chosen = all[random() % all.size()];
    for (int tried = 0; tried < 5 && !chosen->is_number(); ++tried)
        chosen = all[random() % all.size()];
    Json& json = *chosen;
    const Json other = *all[random() % all.size()];
    if (json.is_number()) {
        const std::array<Json, 3> numbers{edges.at(random() % edges.size()),
                                          json.get<double>() * std::uniform_real_distribution(-1.0, 2.0)(random),
                                          random() % 12};
        json = numbers.at(random() % numbers.size());
    } else if (json.is_boolean()) {
        json = !json.get<bool>();
    } else if (json.is_structured() && !json.empty() && random() % 2 == 0) {
        json.erase(std::next(json.begin(), static_cast<std::ptrdiff_t>(random() % json.size())));
    } else if (json.is_array() && !json.empty()) {
        json.insert(json.begin() + static_cast<std::ptrdiff_t>(random() % json.size()),
                    Json(json[random() % json.size()]));
    } else if (json.is_object() && other.is_object()) {
        json.merge_patch(other);
    } else {
        json = other;
    }
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most, unsigned seed) {
    std::mt19937 random(seed);
    Json json = Json::parse(data, data + size, nullptr, false);
    if (json.is_discarded() || random() % 8 == 0)
        return LLVMFuzzerMutate(data, size, most);
    for (auto changes = random() % 8 + 1; changes > 0; --changes)
        change(json, random);
    const std::string text = json.dump().substr(0, most);
    std::ranges::copy(text, data);
    return text.size();
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const std::string suffix = qEnvironmentVariable("RAILWRIGHT_FUZZ", "railwright").toStdString();
    railwright::test::readAs(suffix, {reinterpret_cast<const char*>(data), size});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
