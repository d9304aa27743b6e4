#pragma once

#include "core/io/level/fbx/FbxRecord.h"

#include <deque>
#include <string>

namespace railwright {

/// The tree of records in a binary or text FBX file, read without recursion.
class FbxRecords {
public:
    /// Throws an Error if the bytes are not FBX 7 or later, are cut short, or are over a limit.
    explicit FbxRecords(std::string bytes);
    FbxRecords(const FbxRecords&) = delete;
    FbxRecords& operator=(const FbxRecords&) = delete;

    /// The first record of that name at the top of the file, or else an empty record.
    [[nodiscard]] const FbxRecord& operator[](std::string_view name) const { return m_records.front()[name]; }
    /// The version of the format, such as 7400 for FBX 7.4.
    [[nodiscard]] std::int64_t version() const { return m_version; }

private:
    /// A record whose children are still being read.
    struct OpenRecord {
        const FbxRecord** nextChild = nullptr; ///< Where its next child is to be linked.
        std::uint64_t end = 0;                 ///< In a binary file, the offset at which it ends.
    };

    void readBinary();
    void readText();
    void add(const FbxRecord& record);
    /// Makes the newest record the parent of those that follow.
    void open(std::uint64_t end = 0);

    std::string m_bytes;
    std::int64_t m_version = 0;
    mutable std::size_t m_numbersDecoded = 0;
    std::deque<FbxRecord> m_records; ///< The first stands for the whole file.
    std::vector<OpenRecord> m_open;
};

} // namespace railwright
