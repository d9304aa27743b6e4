#pragma once

// Reading and setting any field of any selection, through the field table.

#include "core/document/Edit.h"
#include "core/document/Field.h"

#include <functional>
#include <span>

namespace railwright {

/// Returns the fields that every selected part has and that apply to them all. The name field is left out when several
/// parts are selected.
[[nodiscard]] std::vector<const Field*> commonFields(const Project& project, const Selection& selection);

[[nodiscard]] Value valueOf(const Project& project, Ref ref, std::string_view key);

/// Sets the field `key` of each selected part to the result of calling `change` with the field's old value. References
/// follow a rename, and other fields are updated as DependentFields.h describes. Throws an Error for a value that the
/// field cannot take, or for a name that is already in use.
[[nodiscard]] Edit changeValue(Project project, const Selection& selection, std::string_view key,
                               const std::function<Value(const Value&)>& change);

[[nodiscard]] Edit setValue(Project project, const Selection& selection, std::string_view key, const Value& value);

/// Calls `function` with the kind and name of each thing that `owner` or its parts refer to, and replaces the name with
/// the one that `function` returns.
template <class Owner, class Function>
void mapReferences(Owner& owner, const Function& function) {
    for (const auto& field : fieldsOf<Owner>()) {
        if (field.type != FieldType::Reference || field.derived)
            continue;
        Value value = field.get(owner);
        for (std::string& name :
             field.list ? std::span(std::get<Names>(value)) : std::span(&std::get<std::string>(value), 1))
            name = function(field.refersTo, name);
        field.set(owner, value);
    }
    if constexpr (std::is_same_v<Owner, StatedFraming>)
        for (ScreenPlace& place : owner.places)
            place.subject = function(Kind::Subject, place.subject);
    if constexpr (std::is_same_v<Owner, Subject>) {
        if (owner.ownStaging) {
            CastMember own{*owner.ownStaging};
            mapReferences(own, function);
            owner.ownStaging = static_cast<const Staging&>(own);
        }
    }
    forEachPartList(owner, [&]<class Part>(std::vector<Part>& parts) {
        if constexpr (Part::kind != Kind::Point) // Points refer to nothing, and there may be many.
            for (Part& part : parts)
                mapReferences(part, function);
    });
}

/// Changes every reference to the thing of `kind` named `from` so that the reference names `to` instead.
void redirect(Project& project, Kind kind, const std::string& from, const std::string& to);

/// Counts the references in a project to the thing of `kind` that has this name. Inherited ones do not count.
[[nodiscard]] std::size_t referencesTo(const Project& project, Kind kind, const std::string& name);

/// Returns the names that a reference to `kind` can hold. For Kind::Sequence, the names of all takes are included.
[[nodiscard]] std::vector<std::string> namesOf(const Project& project, Kind kind);

/// Returns `wanted` if no thing of `kind` has that name, or else the name with the next free number, such as "Rail 2"
/// after "Rail".
[[nodiscard]] std::string freeName(const Project& project, Kind kind, const std::string& wanted);

/// Whether two things, or two projects, would be saved the same.
template <class T>
[[nodiscard]] bool sameContent(const T& a, const T& b) {
    if constexpr (T::kind == Kind::Subject) {
        if (a.ownStaging != b.ownStaging)
            return false;
    } else if constexpr (T::kind == Kind::Sequence) {
        if (a.ownsCast != b.ownsCast)
            return false;
    } else if constexpr (T::kind == Kind::Camera) {
        if (a.overrides != b.overrides)
            return false;
    }
    return partListsOf(a) == partListsOf(b) &&
           std::ranges::all_of(fieldsOf<T>(), [&](const auto& field) { return field.get(a) == field.get(b); });
}

[[nodiscard]] bool sameContent(const Project& a, const Project& b);

/// Describes a selection for the name of an undo step, such as "point", "3 rails" or "2 things".
[[nodiscard]] std::string describe(const Selection& selection);

} // namespace railwright
