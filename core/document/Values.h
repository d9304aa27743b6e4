#pragma once

// Reading and setting any field of any selection, through the field table.

#include "core/document/Edit.h"
#include "core/document/Field.h"

#include <functional>
#include <span>

namespace railwright {

/// The fields that every selected part has and that apply to them all. Names are left out when there are several.
[[nodiscard]] std::vector<const Field*> commonFields(const Project& project, const Selection& selection);

[[nodiscard]] Value valueOf(const Project& project, Ref ref, std::string_view key);

/// Gives a field of each selected part what `change` makes of its value. References follow a rename, and
/// other fields follow as Consequences.h says.
/// Throws an Error for a value that the field cannot take, or a name that is taken.
[[nodiscard]] Edit changeValue(Project project, const Selection& selection, std::string_view key,
                               const std::function<Value(const Value&)>& change);

[[nodiscard]] Edit setValue(Project project, const Selection& selection, std::string_view key, const Value& value);

/// Calls `function` with the kind and name of each thing that `owner` or its shots refer to. It returns the name to
/// keep.
template <class Owner, class Function>
void mapReferences(Owner& owner, const Function& function) {
    for (const auto& field : fieldsOf<Owner>()) {
        if (field.type != FieldType::Reference)
            continue;
        Value value = field.get(owner);
        for (std::string& name :
             field.list ? std::span(std::get<Names>(value)) : std::span(&std::get<std::string>(value), 1))
            name = function(field.refersTo, name);
        field.set(owner, value);
    }
    if constexpr (Owner::kind == Kind::Sequence)
        for (Shot& shot : owner.shots)
            mapReferences(shot, function);
}

/// Makes whatever refers to one name refer to another.
void redirect(Project& project, Kind kind, const std::string& from, const std::string& to);

/// What a reference to that kind can name.
[[nodiscard]] std::vector<std::string> namesOf(const Project& project, Kind kind);

/// `wanted` if nothing of that kind has it, else with the next free number: "Rail 2" after "Rail".
[[nodiscard]] std::string freeName(const Project& project, Kind kind, const std::string& wanted);

/// Whether two things, or two projects, would be saved the same.
template <class T>
[[nodiscard]] bool sameContent(const T& a, const T& b) {
    if constexpr (T::kind == Kind::Rail)
        if (a.points != b.points)
            return false;
    if constexpr (T::kind == Kind::Sequence)
        if (a.shots != b.shots || a.events != b.events)
            return false;
    return std::ranges::all_of(fieldsOf<T>(), [&](const auto& field) { return field.get(a) == field.get(b); });
}

[[nodiscard]] bool sameContent(const Project& a, const Project& b);

/// "point", "3 rails", "2 things": a selection as the name of an undo step speaks of it.
[[nodiscard]] std::string describe(const Selection& selection);

} // namespace railwright
