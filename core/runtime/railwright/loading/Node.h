#pragma once

#include "../Rotation.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace railwright::runtime::loading {

/// A value in the JSON file. A value that is missing or of the wrong type reads as zero and sets the error message, so
/// nothing throws.
class Node {
public:
    Node(const nlohmann::json& json, std::string& error) : m_json(json), m_error(error) {}

    [[nodiscard]] Node operator[](const char* key) const {
        const auto found = m_json.find(key);
        if (found == m_json.end())
            fail(std::string("the export lacks \"") + key + '"');
        return {found == m_json.end() ? m_json : *found, m_error};
    }

    /// Whether the object has a key. An export from an earlier release lacks the keys that were added later.
    [[nodiscard]] bool has(const char* key) const { return m_json.contains(key); }
    [[nodiscard]] double numberOr(const char* key, double otherwise, double least = 0) const {
        return has(key) ? (*this)[key].number(least) : otherwise;
    }
    template <class Read>
    [[nodiscard]] auto listOrEmpty(const char* key, Read read) const {
        return has(key) ? (*this)[key].list(read) : std::vector<decltype(read(*this))>();
    }

    /// `rate` reads a number of any size. `number` refuses a value long before arithmetic on it could overflow.
    [[nodiscard]] double rate() const { return expect(m_json.is_number()) ? m_json.get<double>() : 0; }
    [[nodiscard]] double number(double least = -1e15) const {
        if (rate() < least || rate() > 1e15)
            fail("the export has a number that is out of range");
        return rate();
    }
    [[nodiscard]] std::uint32_t index() const {
        return expect(m_json.is_number_unsigned()) ? m_json.get<std::uint32_t>() : 0;
    }
    [[nodiscard]] bool flag() const { return expect(m_json.is_boolean()) && m_json.get<bool>(); }
    [[nodiscard]] std::string text() const {
        return expect(m_json.is_string()) ? m_json.get<std::string>() : std::string();
    }
    [[nodiscard]] Vec3 vector() const { return {(*this)["x"].number(), (*this)["y"].number(), (*this)["z"].number()}; }
    [[nodiscard]] Quat rotation() const {
        return {(*this)["x"].number(), (*this)["y"].number(), (*this)["z"].number(), (*this)["w"].number()};
    }

    /// Reads a string as an enum value. `names` must be in the enum's order.
    template <class Enum>
    [[nodiscard]] Enum choice(std::initializer_list<std::string_view> names) const {
        const auto found = std::find(names.begin(), names.end(), text());
        if (found == names.end())
            fail("this runtime does not know \"" + text() + "\". Use the one that came with the export");
        return static_cast<Enum>(found == names.end() ? 0 : found - names.begin());
    }

    template <class Read>
    [[nodiscard]] auto list(Read read) const {
        std::vector<decltype(read(*this))> items;
        if (expect(m_json.is_array()))
            for (const nlohmann::json& item : m_json)
                items.push_back(read(Node(item, m_error)));
        return items;
    }

    [[nodiscard]] std::vector<Node> items() const {
        return list([](const Node& item) { return item; });
    }

    /// Records an error. Only the first error is kept, because later ones follow from it.
    void fail(const std::string& cause) const {
        if (m_error.empty())
            m_error = cause;
    }

private:
    [[nodiscard]] bool expect(bool good) const {
        if (!good)
            fail("the export has a value of the wrong type");
        return good;
    }

    const nlohmann::json& m_json;
    std::string& m_error;
};

} // namespace railwright::runtime::loading
