#include "core/document/Checksum.h"

#include "core/base/Words.h"
#include "core/document/Access.h"
#include "core/document/Field.h"

#include <fmt/format.h>

namespace railwright {

namespace {

/// Numbers have five decimals, so that making a time exact on its frame does not count as a change.
std::string checkedTextOf(const Value& value) {
    if (const auto* number = std::get_if<double>(&value))
        return fmt::format("{}", std::round(*number * 1e5) + 0.0);
    if (const auto* vector = std::get_if<Vec3>(&value))
        return joined({checkedTextOf(vector->x), checkedTextOf(vector->y), checkedTextOf(vector->z)}, ",");
    if (const auto* names = std::get_if<Names>(&value))
        return joined(*names, ",");
    if (const auto* pairs = std::get_if<Outline>(&value)) {
        std::string text;
        for (const auto& [first, second] : *pairs)
            text += checkedTextOf(Vec3{first, second, 0}) + ' ';
        return text;
    }
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? "true" : "false";
    return std::holds_alternative<std::string>(value) ? std::get<std::string>(value) : std::string();
}

/// Defaults are left out, so that a field that a later release adds does not change the checksum.
template <class Owner>
std::string checkedFieldsOf(const Owner& owner) {
    std::string text;
    for (const FieldOf<Owner>& field : fieldsOf<Owner>())
        if (const Value value = field.get(owner);
            !field.derived && field.key != "checksum" && value != field.get(defaultsFor(owner)))
            text += fmt::format("{}={};", field.key, checkedTextOf(value));
    forEachPartList(owner, [&](const auto& parts) {
        for (const auto& part : parts)
            text += '{' + checkedFieldsOf(part) + '}';
    });
    return text;
}

} // namespace

std::string checksumOf(std::string_view text) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char letter : text)
        hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3;
    return fmt::format("{:016x}", hash);
}

std::string checksumOf(const Rail& rail) {
    return checksumOf(checkedFieldsOf(rail));
}

std::string checksumOf(const Camera& camera) {
    return checksumOf(checkedFieldsOf(camera));
}

} // namespace railwright
