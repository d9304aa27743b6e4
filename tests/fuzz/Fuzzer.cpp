// libFuzzer's entry points. Changing bytes at random seldom leaves JSON that is still JSON, so most changes are made
// to the values instead.

#include "tests/fuzz/Readers.h"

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

void change(Json& root, std::mt19937& dice) {
    constexpr std::array edges{0.0,     1.0,     -1.0, 2.0,   1e-300, 1e-9,  1e-7,  1e-4,   0.001,
                               0.01,    60.0,    90.0, -90.0, 100.0,  179.0, 180.0, 1000.0, 1e4,
                               36000.0, 86400.0, 1e6,  1e7,   -1e7,   4e9,   1e308, -1e308};
    std::vector<Json*> all;
    gather(root, all);
    // Mostly a number, as other changes are mostly refused at the door.
    Json* chosen = all[dice() % all.size()];
    for (int tried = 0; tried < 5 && !chosen->is_number(); ++tried)
        chosen = all[dice() % all.size()];
    Json& json = *chosen;
    const Json other = *all[dice() % all.size()];
    if (json.is_number()) {
        const std::array<Json, 3> numbers{edges.at(dice() % edges.size()),
                                          json.get<double>() * std::uniform_real_distribution(-1.0, 2.0)(dice),
                                          dice() % 12};
        json = numbers.at(dice() % numbers.size());
    } else if (json.is_boolean()) {
        json = !json.get<bool>();
    } else if (json.is_structured() && !json.empty() && dice() % 2 == 0) {
        json.erase(std::next(json.begin(), static_cast<std::ptrdiff_t>(dice() % json.size())));
    } else if (json.is_array() && !json.empty()) {
        json.insert(json.begin() + static_cast<std::ptrdiff_t>(dice() % json.size()), Json(json[dice() % json.size()]));
    } else if (json.is_object() && other.is_object()) {
        json.merge_patch(other);
    } else {
        json = other;
    }
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most, unsigned seed) {
    std::mt19937 dice(seed);
    Json json = Json::parse(data, data + size, nullptr, false);
    if (json.is_discarded() || dice() % 8 == 0)
        return LLVMFuzzerMutate(data, size, most);
    for (auto changes = dice() % 8 + 1; changes > 0; --changes)
        change(json, dice);
    const std::string text = json.dump().substr(0, most);
    std::ranges::copy(text, data);
    return text.size();
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    railwright::test::readAnything({reinterpret_cast<const char*>(data), size});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
