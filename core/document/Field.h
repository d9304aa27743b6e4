#pragma once

#include "core/document/Project.h"

#include <string_view>
#include <variant>

namespace railwright {

/// `Value` holds any field's value. Choices, references, aspects and colours are held as text, and an optional field
/// that is left out is `Unset`.
using Unset = std::monostate;
using Names = std::vector<std::string>;
using Value = std::variant<Unset, bool, double, std::string, Vec3, Names, Outline, ScreenPlaces>;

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
    Colour,
    InFile, ///< The name of a clip or a node in the file of a level or a model.
    Corners,
    Pairs,  ///< The points of a binding's curve.
    Places, ///< The places of subjects in a picture.
};

/// One option of a choice field: the key that a file stores, and the label that the user sees.
struct Choice {
    std::string_view key;
    std::string_view label;

    bool operator==(const Choice&) const = default;
};

/// The description of one setting. Reading, writing, validation and the inspector all work from this one description.
struct Field {
    std::string_view key; ///< The field's key in the file. "lens.fov" means the key `fov` inside the object `lens`.
    std::string_view label;
    FieldType type = FieldType::Number;
    std::string_view unit;
    Range range;        ///< The limits of a number, of each coordinate of a vector, or of an aspect's ratio.
    double step = 0.01; ///< How much one pixel of scrubbing adds to the value.
    /// The options, in the order of the enum that they stand for. For an aspect, these are the usual aspects.
    std::vector<Choice> choices;
    /// The kind of thing that a reference names. Kind::Sequence stands for any take.
    Kind refersTo = Kind::Rail;
    bool list = false;     ///< The field holds any number of references, aspects or clips, as `Names`.
    bool orOne = false;    ///< A file may give a list of one name as that name alone, and is saved that way.
    bool fraction = false; ///< The number may also be given as text, such as "24000/1001".

    /// The field is computed from other fields, only for the inspector, and is never in a file.
    bool derived = false;
    bool conditional = false; ///< Whether the field applies depends on other fields.
    bool required = false;    ///< A file must give the field wherever the field applies.
    /// Whether a live camera in a game reads the field. The settings types in the runtime's ports hold only live
    /// fields.
    bool live = true;
    std::string_view unset; ///< What leaving the field out means. Empty unless the field can be `Unset`.
    double firstValue = 0;  ///< The value that scrubbing starts from when the field is `Unset`.
    std::string_view help;

    /// How to read and write the member that holds the field's value. The binding does not mention the owner's type,
    /// which keeps the table quick to compile.
    struct Binding {
        std::ptrdiff_t offset = 0; ///< Bytes from the start of the owner to the member.
        Value (*read)(const void* member, const Field& field) = nullptr;
        void (*write)(void* member, const Value& value, const Field& field) = nullptr;
    } binding;

    [[nodiscard]] bool optional() const { return !unset.empty(); }

    /// Returns the first part of a nested key, such as "lens" for "lens.fov". Empty for a key that is not nested.
    [[nodiscard]] std::string_view group() const {
        return key.substr(0, key.size() - leaf().size() - (nested() ? 1 : 0));
    }
    [[nodiscard]] std::string_view leaf() const { return key.substr(key.find('.') + 1); }
    [[nodiscard]] bool nested() const { return key.find('.') != std::string_view::npos; }
};

/// A field with typed access to its value in an `Owner`. The field's default is the value that a new owner holds.
template <class Owner>
struct FieldOf : Field {
    [[nodiscard]] Value get(const Owner& owner) const {
        return binding.read(reinterpret_cast<const std::byte*>(&owner) + binding.offset, *this);
    }
    /// Sets the field's value in `owner`. The value must already have passed `validationError`.
    void set(Owner& owner, const Value& value) const {
        binding.write(reinterpret_cast<std::byte*>(&owner) + binding.offset, value, *this);
    }

    /// Whether the field has any effect, given the owner's other fields. A field with no effect keeps its value, but is
    /// not shown.
    bool (*applies)(const Owner&) = [](const Owner&) { return true; };

    [[nodiscard]] FieldOf when(bool (*condition)(const Owner&)) && {
        applies = condition;
        conditional = true;
        return std::move(*this);
    }
};

/// Returns an owner in which every field has its default value.
template <class Owner>
[[nodiscard]] const Owner& blankOf() {
    static const Owner blank{};
    return blank;
}

/// Returns an owner with the defaults that apply to `owner`. Only a camera's can differ, with its type of body.
template <class Owner>
[[nodiscard]] const Owner& defaultsFor(const Owner& /*owner*/) {
    return blankOf<Owner>();
}
[[nodiscard]] const Camera& defaultsFor(const Camera& camera);

/// Returns the field table of one kind of part, in the order of the file and the inspector.
template <class Owner>
[[nodiscard]] const std::vector<FieldOf<Owner>>& fieldsOf();

template <>
const std::vector<FieldOf<Settings>>& fieldsOf<Settings>();
template <>
const std::vector<FieldOf<Level>>& fieldsOf<Level>();
template <>
const std::vector<FieldOf<ObjectRule>>& fieldsOf<ObjectRule>();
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
template <>
const std::vector<FieldOf<ModelRule>>& fieldsOf<ModelRule>();
template <>
const std::vector<FieldOf<SubjectClip>>& fieldsOf<SubjectClip>();
template <>
const std::vector<FieldOf<SubjectMove>>& fieldsOf<SubjectMove>();
template <>
const std::vector<FieldOf<CameraKey>>& fieldsOf<CameraKey>();
template <>
const std::vector<FieldOf<AimEntry>>& fieldsOf<AimEntry>();
template <>
const std::vector<FieldOf<AudioClip>>& fieldsOf<AudioClip>();
template <>
const std::vector<FieldOf<LookKey>>& fieldsOf<LookKey>();
template <>
const std::vector<FieldOf<PlayerAction>>& fieldsOf<PlayerAction>();
template <>
const std::vector<FieldOf<CameraBinding>>& fieldsOf<CameraBinding>();
template <>
const std::vector<FieldOf<Director>>& fieldsOf<Director>();
template <>
const std::vector<FieldOf<Zone>>& fieldsOf<Zone>();
template <>
const std::vector<FieldOf<Transition>>& fieldsOf<Transition>();
template <>
const std::vector<FieldOf<Start>>& fieldsOf<Start>();
template <>
const std::vector<FieldOf<StatedFraming>>& fieldsOf<StatedFraming>();
template <>
const std::vector<FieldOf<ScreenPlace>>& fieldsOf<ScreenPlace>();
template <>
const std::vector<FieldOf<Cue>>& fieldsOf<Cue>();
template <>
const std::vector<FieldOf<TimeKey>>& fieldsOf<TimeKey>();
template <>
const std::vector<FieldOf<Place>>& fieldsOf<Place>();
template <>
const std::vector<FieldOf<LibraryPlace>>& fieldsOf<LibraryPlace>();
template <>
const std::vector<FieldOf<CastMember>>& fieldsOf<CastMember>();
template <>
const std::vector<FieldOf<Library>>& fieldsOf<Library>();

template <class Owner>
[[nodiscard]] const FieldOf<Owner>* fieldOf(std::string_view key) {
    const auto& fields = fieldsOf<Owner>();
    const auto found = std::ranges::find(fields, key, &Field::key);
    return found == fields.end() ? nullptr : &*found;
}

/// Returns the value of a choice field, by the name that both the project file and the export use.
template <class Owner>
[[nodiscard]] std::string choiceOf(const Owner& owner, std::string_view key) {
    return std::get<std::string>(fieldOf<Owner>(key)->get(owner));
}

/// Returns a value in the form that the field stores. A choice may be typed in any letter case, and a choice or a
/// colour may have spaces around it. A fraction becomes its number. Any other value is returned unchanged.
[[nodiscard]] Value normalised(const Field& field, Value value);

/// Returns why a field cannot take a value ("must be from 1 to 179°, not 0"), or an empty string if the value is valid.
[[nodiscard]] std::string validationError(const Field& field, const Value& value);

/// No coordinate may exceed this many metres. Doubles still resolve a few nanometres at that distance.
inline constexpr double worldLimit = 1e7;

} // namespace railwright
