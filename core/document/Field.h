#pragma once

#include "core/document/Project.h"

#include <string_view>
#include <variant>

namespace railwright {

/// Any field's value. Choices, references, aspects and colours are text; an optional field left out is `Unset`.
using Unset = std::monostate;
using Names = std::vector<std::string>;
using Value = std::variant<Unset, bool, double, std::string, Vec3, Names>;

enum class FieldType : std::uint8_t {
    Flag,
    Number,
    Whole,
    Vector,
    Name,
    Text,
    Path,
    Choice,
    Reference,
    Aspect,
    Colour
};

struct Choice {
    std::string_view key;
    std::string_view label;
};

/// One setting, declared once. Reading, writing, validation and the inspector all follow from it.
struct Field {
    std::string_view key; ///< As in the file; "lens.fov" is `fov` inside `lens`.
    std::string_view label;
    FieldType type = FieldType::Number;
    std::string_view unit;
    Range range;                 ///< Of a number, each coordinate of a vector, or an aspect's ratio.
    double step = 0.01;          ///< What one pixel of scrubbing adds.
    std::vector<Choice> choices; ///< In the order of the enum behind them; for an aspect, the usual ones.
    Kind refersTo = Kind::Rail;  ///< Kind::Sequence stands for any take: a sequence or a camera.
    bool list = false;           ///< It holds any number of references or aspects, as `Names`.
    bool derived = false;        ///< Another view of other fields, for the inspector alone: it is never in a file.
    bool conditional = false;    ///< Whether it applies depends on other fields.
    bool required = false;       ///< A file must give it wherever it applies.
    std::string_view unset;      ///< What leaving it out means, for a field that can be `Unset`.
    double firstValue = 0;       ///< Where scrubbing starts from `Unset`.
    std::string_view help;

    /// The way to the member that holds the value. It has no owner's type in it, which keeps the table quick to
    /// compile.
    struct Binding {
        std::ptrdiff_t offset = 0; ///< Bytes from the start of the owner.
        Value (*read)(const void* member, const Field& field) = nullptr;
        void (*write)(void* member, const Value& value, const Field& field) = nullptr;
    } binding;

    [[nodiscard]] bool optional() const { return !unset.empty(); }

    /// "lens" for "lens.fov"; empty for a field at the top of its thing.
    [[nodiscard]] std::string_view group() const {
        return key.substr(0, key.size() - leaf().size() - (nested() ? 1 : 0));
    }
    [[nodiscard]] std::string_view leaf() const { return key.substr(key.find('.') + 1); }
    [[nodiscard]] bool nested() const { return key.find('.') != std::string_view::npos; }
};

/// A field together with the way into its owner. Its default is what a new owner holds.
template <class Owner>
struct FieldOf : Field {
    [[nodiscard]] Value get(const Owner& owner) const {
        return binding.read(reinterpret_cast<const std::byte*>(&owner) + binding.offset, *this);
    }
    /// Takes only what `faultIn` has passed.
    void set(Owner& owner, const Value& value) const {
        binding.write(reinterpret_cast<std::byte*>(&owner) + binding.offset, value, *this);
    }

    /// Whether it has any effect, given the owner's other fields. One that has none is kept, but not shown.
    bool (*applies)(const Owner&) = [](const Owner&) { return true; };

    [[nodiscard]] FieldOf when(bool (*condition)(const Owner&)) && {
        applies = condition;
        conditional = true;
        return std::move(*this);
    }
};

/// An owner with every default.
template <class Owner>
[[nodiscard]] const Owner& blankOf() {
    static const Owner blank{};
    return blank;
}

/// The field table of one kind of thing, in the order of the file and the inspector.
template <class Owner>
[[nodiscard]] const std::vector<FieldOf<Owner>>& fieldsOf();

template <>
const std::vector<FieldOf<Settings>>& fieldsOf<Settings>();
template <>
const std::vector<FieldOf<Level>>& fieldsOf<Level>();
template <>
const std::vector<FieldOf<Prop>>& fieldsOf<Prop>();
template <>
const std::vector<FieldOf<Rail>>& fieldsOf<Rail>();
template <>
const std::vector<FieldOf<Point>>& fieldsOf<Point>();
template <>
const std::vector<FieldOf<Subject>>& fieldsOf<Subject>();
template <>
const std::vector<FieldOf<Camera>>& fieldsOf<Camera>();
template <>
const std::vector<FieldOf<Sequence>>& fieldsOf<Sequence>();
template <>
const std::vector<FieldOf<Shot>>& fieldsOf<Shot>();
template <>
const std::vector<FieldOf<Event>>& fieldsOf<Event>();
template <>
const std::vector<FieldOf<Waiver>>& fieldsOf<Waiver>();

template <class Owner>
[[nodiscard]] const FieldOf<Owner>* fieldOf(std::string_view key) {
    const auto& fields = fieldsOf<Owner>();
    const auto found = std::ranges::find(fields, key, &Field::key);
    return found == fields.end() ? nullptr : &*found;
}

/// The value as the field holds it. A choice may be typed in any letter case, and a choice or a colour with spaces
/// round it. Anything else comes back as it is.
[[nodiscard]] Value normalised(const Field& field, Value value);

/// Why a field cannot take a value ("must be from 1 to 179°, not 0"), or nothing if it can.
[[nodiscard]] std::string faultIn(const Field& field, const Value& value);

/// No coordinate may pass this many metres. Doubles still resolve a few nanometres there.
inline constexpr double worldLimit = 1e7;

} // namespace railwright
