#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace railwright {

/// One value of an FBX record. A number is given in both forms, because ids and times need all 64 bits.
struct FbxValue {
    double number = 0;
    std::int64_t whole = 0; ///< Zero for a number that is not written as an integer.
    std::string_view text;  ///< A string, raw bytes, or the bare word of a text file.
};

/// A name, some values, and records of its own: the one structure of which a binary or text FBX file is made. A record
/// points into the file's bytes, and decodes its values when it is asked for them.
struct FbxRecord {
    std::string_view name;
    std::string_view data; ///< The record's values, as the file has them.
    bool binary = false;
    /// How many numbers have been decoded from all the file's arrays. An array counts again for each use, so a small
    /// file cannot take long to read by connecting one array to many objects.
    std::size_t* numbersDecoded = nullptr;
    const FbxRecord* firstChild = nullptr;
    const FbxRecord* nextSibling = nullptr;

    [[nodiscard]] std::vector<const FbxRecord*> children() const;
    /// The first child of that name, or else an empty record.
    [[nodiscard]] const FbxRecord& operator[](std::string_view childName) const;
    [[nodiscard]] bool exists() const { return !name.empty(); }

    /// The record's values, without any arrays.
    [[nodiscard]] std::vector<FbxValue> values() const;
    /// The first value, or else an empty one.
    [[nodiscard]] FbxValue value() const;
    /// The numbers of a record that is an array, as float, double, std::int32_t or std::int64_t. Throws an Error if the
    /// array is damaged, or if it or all the arrays together are too long.
    template <class Number>
    [[nodiscard]] std::vector<Number> array() const;
};

/// Takes the given number of bytes from the front of `bytes`, or as many as there are.
inline std::string_view takeBytes(std::string_view& bytes, std::size_t count) {
    const std::string_view taken = bytes.substr(0, count);
    bytes.remove_prefix(taken.size());
    return taken;
}

} // namespace railwright
