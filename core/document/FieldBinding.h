#pragma once

// The helper functions that the field table is written with, and the code that binds a field to the member that holds
// the field's value.

#include "core/document/Field.h"
#include "core/document/FrameTimes.h"

#include <fmt/format.h>

#include <type_traits>

namespace railwright::table {

/// Converts a member to the form that the field table works with. An enum becomes the key of its choice.
template <class Member>
[[nodiscard]] Value toValue(const Member& member, const std::vector<Choice>& choices) {
    if constexpr (requires { member.has_value(); })
        return member ? toValue(*member, choices) : Value();
    else if constexpr (std::is_enum_v<Member>)
        return std::string(choices.at(static_cast<std::size_t>(member)).key);
    else if constexpr (std::is_same_v<Member, int>)
        return static_cast<double>(member);
    else if constexpr (std::is_same_v<Member, Aspect>)
        return member.text;
    else if constexpr (std::is_same_v<Member, Colour>)
        return fmt::format("#{:02x}{:02x}{:02x}", member.red, member.green, member.blue);
    else
        return member;
}

template <class Member>
[[nodiscard]] Member fromValue(const Value& value, const std::vector<Choice>& choices) {
    if constexpr (requires(Member member) { member.has_value(); })
        return std::holds_alternative<Unset>(value) ? Member() : fromValue<typename Member::value_type>(value, choices);
    else if constexpr (std::is_enum_v<Member>)
        return static_cast<Member>(std::ranges::find(choices, std::get<std::string>(value), &Choice::key) -
                                   choices.begin());
    else if constexpr (std::is_same_v<Member, int>)
        return static_cast<int>(std::get<double>(value));
    else if constexpr (std::is_same_v<Member, Aspect>)
        return {std::get<std::string>(value)};
    else if constexpr (std::is_same_v<Member, Colour>)
        return Colour::of(static_cast<std::uint32_t>(std::stoul(std::get<std::string>(value).substr(1), nullptr, 16)));
    else
        return std::get<Member>(value);
}

template <class Member>
[[nodiscard]] Field::Binding bindingOf(const Member& member, const void* owner) {
    return {
        reinterpret_cast<const std::byte*>(&member) - static_cast<const std::byte*>(owner),
        [](const void* held, const Field& field) { return toValue(*static_cast<const Member*>(held), field.choices); },
        [](void* held, const Value& value, const Field& field) {
            *static_cast<Member*>(held) = fromValue<Member>(value, field.choices);
        }};
}

/// Binds a field's description to a member of `Owner`. `path` is the chain of member pointers from the owner to the
/// member, such as `&Camera::lens, &Lens::fov`.
template <class Owner, class... Path>
[[nodiscard]] FieldOf<Owner> field(const Field& description, Path... path) {
    const auto& blank = blankOf<Owner>();
    FieldOf<Owner> bound{description};
    bound.binding = bindingOf((blank.*....*path), &blank);
    return bound;
}

inline constexpr Range fovRange{1, 179};
inline constexpr Range pitchRange{-90, 90};
inline constexpr Range anyAngle{-36000, 36000};

// Each of the next functions describes one usual kind of field.

[[nodiscard]] inline Field metres(std::string_view key, std::string_view label, Range range, std::string_view help) {
    return {.key = key, .label = label, .unit = "m", .range = range, .help = help};
}

[[nodiscard]] inline Field seconds(std::string_view key, std::string_view label, std::string_view help) {
    return {.key = key, .label = label, .unit = "s", .range = {0, latestTime}, .help = help};
}

[[nodiscard]] inline Field angle(std::string_view key, std::string_view label, Range range, std::string_view help) {
    return {.key = key, .label = label, .unit = "°", .range = range, .step = 0.25, .help = help};
}

[[nodiscard]] inline Field portion(std::string_view key, std::string_view label, std::string_view help) {
    return {.key = key, .label = label, .range = {0, 1}, .step = 0.002, .help = help};
}

[[nodiscard]] inline Field place(std::string_view key, std::string_view label, std::string_view help) {
    return {.key = key,
            .label = label,
            .type = FieldType::Vector,
            .unit = "m",
            .range = {-worldLimit, worldLimit},
            .help = help};
}

[[nodiscard]] inline Field extent(std::string_view key, std::string_view help) {
    return {
        .key = key, .label = "Size", .type = FieldType::Vector, .unit = "m", .range = {0.0001, 100000}, .help = help};
}

[[nodiscard]] inline Field choice(std::string_view key, std::string_view label, std::vector<Choice> choices,
                                  std::string_view help) {
    return {.key = key, .label = label, .type = FieldType::Choice, .choices = std::move(choices), .help = help};
}

[[nodiscard]] inline Field flag(std::string_view key, std::string_view label, std::string_view help) {
    return {.key = key, .label = label, .type = FieldType::Flag, .help = help};
}

[[nodiscard]] inline Field colour(std::string_view key, std::string_view label, std::string_view help) {
    return {.key = key, .label = label, .type = FieldType::Colour, .help = help};
}

[[nodiscard]] inline Field reference(std::string_view key, std::string_view label, Kind kind, std::string_view help) {
    return {.key = key, .label = label, .type = FieldType::Reference, .refersTo = kind, .help = help};
}

[[nodiscard]] inline Field inFile(std::string_view key, std::string_view label, std::string_view help) {
    return {.key = key, .label = label, .type = FieldType::InFile, .help = help};
}

[[nodiscard]] inline Field turns(std::string_view key, std::string_view label) {
    return {.key = key,
            .label = label,
            .type = FieldType::Whole,
            .range = {-100, 100},
            .step = 0.05,
            .help = "Whole turns to add on the way to this key. Without them an angle goes the short way round."};
}

[[nodiscard]] inline Field duration(std::string_view help) {
    return {.key = "duration",
            .label = "Duration",
            .unit = "s",
            .range = {0.001, latestTime},
            .step = 0.02,
            .unset = "automatic",
            .firstValue = 5,
            .help = help};
}

[[nodiscard]] inline Field blendCurve() {
    return choice("curve", "Curve",
                  {{"inOut", "Ease in and out"}, {"linear", "Linear"}, {"in", "Ease in"}, {"out", "Ease out"}},
                  "How the blend gathers and loses speed.");
}

[[nodiscard]] inline Field blendRoute() {
    return choice(
        "route", "Route", {{"direct", "Direct"}, {"around", "Around"}, {"clear", "Clear of the level"}},
        "Whether the blend goes straight, in an arc round what the cameras look at, or also round the level.");
}

[[nodiscard]] inline Field note() {
    return {.key = "note", .label = "Note", .type = FieldType::Text, .help = "Free text, kept with the project."};
}

[[nodiscard]] inline Field checksum() {
    return {.key = "checksum",
            .label = "Checksum",
            .type = FieldType::Text,
            .help = "Written by a solver, which replaces its own work only for as long as nobody has changed it."};
}

/// Marks a field that a file must give.
[[nodiscard]] inline Field required(Field description) {
    description.required = true;
    return description;
}

/// Marks a camera's field that no live camera in a game reads.
[[nodiscard]] inline Field notLive(Field description) {
    description.live = false;
    return description;
}

/// Marks a field that may be left empty. `unset` is shown while it is, and scrubbing then starts from `firstValue`.
[[nodiscard]] inline Field optional(std::string_view unset, Field description, double firstValue = 0) {
    description.firstValue = firstValue;
    description.unset = unset;
    return description;
}

/// Returns a thing's whole field table: the name if the thing has one, then `fields`, then the other fields that all
/// things have.
template <class T>
[[nodiscard]] std::vector<FieldOf<T>> thing(std::vector<FieldOf<T>> fields) {
    if (hasName(T::kind))
        fields.insert(fields.begin(), field<T>({.key = "name",
                                                .label = "Name",
                                                .type = FieldType::Name,
                                                .required = true,
                                                .help = "Unique within its kind. References follow a rename."},
                                               &T::name));
    fields.push_back(field<T>(flag("hidden", "Hidden", "Not drawn in the editor. Exports are unchanged."), &T::hidden));
    fields.push_back(field<T>(flag("locked", "Locked", "Cannot be clicked, moved or deleted."), &T::locked));
    fields.push_back(field<T>(note(), &T::note));
    return fields;
}

} // namespace railwright::table
