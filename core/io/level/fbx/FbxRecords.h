#pragma once

#include "core/base/EigenBridge.h"

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace railwright {

/// One value of an FBX record. A number is given in both forms, because ids and times need all 64 bits.
struct FbxValue {
    double number = 0;
    std::int64_t whole = 0;
    std::string text;
};

/// The records of a binary or text FBX file, read without recursion. assimp reads a level's geometry, but the depth of
/// the file must be known before it starts, and it gets cameras' lenses and post-rotations wrong.
class FbxRecords {
public:
    static constexpr std::size_t noParent = SIZE_MAX;

    struct Record {
        std::string_view name;
        std::string_view data;         ///< The record's values, as the file has them.
        std::size_t parent = noParent; ///< An index into `all`. A record's descendants come straight after it.
    };

    /// The bytes must outlive this object. Throws an Error if the records are nested too deeply.
    explicit FbxRecords(std::string_view bytes);

    [[nodiscard]] const std::vector<Record>& all() const { return m_records; }
    /// The indices of a record's children that have a name.
    [[nodiscard]] std::vector<std::size_t> childrenOf(std::size_t record, std::string_view name) const;
    [[nodiscard]] std::vector<FbxValue> valuesOf(std::size_t record) const;
    /// The values of the array in the child of `record` that has a name. Empty if there is no such child.
    [[nodiscard]] std::vector<FbxValue> arrayIn(std::size_t record, std::string_view name) const;

    /// The deeper of the nesting of records and the hierarchy of nodes. Throws as `depthOfHierarchy` does.
    [[nodiscard]] std::size_t depth() const;

private:
    void readBinary(std::string_view bytes);
    void readText(std::string_view text);

    bool m_binary;
    std::vector<Record> m_records;
    std::size_t m_nesting = 0;
};

/// The transform from an FBX file's unit and axes into metres with +Y up. `setting` gives one of the file's global
/// settings by name, or `otherwise` if the file lacks it.
[[nodiscard]] Eigen::Affine3d fbxSpace(const std::function<double(const std::string& name, double otherwise)>& setting);

} // namespace railwright
