#include "core/document/Values.h"

#include "core/base/Error.h"
#include "core/document/DependentFields.h"
#include "core/document/Inheritance.h"

#include "core/base/Words.h"
#include <fmt/format.h>

namespace railwright {

namespace {

Edit rename(Project project, Ref ref, const Value& value) {
    const std::string before = displayName(project, ownerOf(ref));
    const Kind kind = ownerOf(ref).kind;
    const auto& name = std::get<std::string>(value);
    if (name != before && freeName(project, kind, name) != name)
        throw Error(fmt::format("Something else is already called \"{}\".", name));
    forEachList(project, [&](auto& list) { update(list, ref.id, [&](Thing& thing) { thing.name = name; }); });
    redirect(project, kind, before, name);
    return {fmt::format("Rename {}", nounFor(kind)), std::move(project), {ref}};
}

} // namespace

std::vector<const Field*> commonFields(const Project& project, const Selection& selection) {
    std::vector<const Field*> common;
    for (const Ref ref : selection) {
        inspect(project, ref, [&]<class T>(const T& part) {
            if (ref == *selection.begin())
                for (const Field& field : fieldsOf<T>())
                    common.push_back(&field);
            std::erase_if(common, [&](const Field* field) {
                const FieldOf<T>* own = fieldOf<T>(field->key);
                return own == nullptr || own->type != field->type || own->choices != field->choices ||
                       !own->applies(part) || (own->type == FieldType::Name && selection.size() > 1);
            });
        });
    }
    return common;
}

Value valueOf(const Project& project, Ref ref, std::string_view key) {
    Value value;
    inspect(project, ref, [&]<class T>(const T& part) {
        if (const FieldOf<T>* field = fieldOf<T>(key))
            value = field->get(part);
    });
    return value;
}

Edit changeValue(Project project, const Selection& selection, std::string_view key,
                 const std::function<Value(const Value&)>& change) {
    const Project before = project;
    Selection parts;
    for (const Ref ref : selection)
        parts.insert(parts.end(), ref.kind == Kind::Corner ? zoneOf(ref) : ref);
    std::string_view label;
    std::optional<Value> newName;
    updateEach(project, parts, [&]<class T>(T& part) {
        const FieldOf<T>* field = fieldOf<T>(key);
        if (field == nullptr)
            return;
        label = field->label;
        Value value = normalised(*field, change(field->get(part)));
        if (const std::string fault = validationError(*field, value); !fault.empty())
            throw Error(fmt::format("{} {}.", label, fault));
        if (field->type == FieldType::Name && std::is_base_of_v<Thing, T>)
            newName = std::move(value);
        else
            field->set(part, value);
    });
    if (newName)
        return rename(std::move(project), *selection.begin(), *newName);
    updateDependentFields(project, before, selection, key);
    return {fmt::format("Set {} of {}", inSentence(label), describe(selection)), std::move(project), selection};
}

Edit setValue(Project project, const Selection& selection, std::string_view key, const Value& value) {
    return changeValue(std::move(project), selection, key, [&](const Value&) { return value; });
}

void redirect(Project& project, Kind kind, const std::string& from, const std::string& to) {
    const auto follow = [&]<class T>(Shared<T>& part) {
        T copy = *part;
        mapReferences(copy, [&](Kind of, const std::string& name) {
            return namesSharedBy(of) == namesSharedBy(kind) && name == from ? to : name;
        });
        if (!sameContent(copy, *part))
            part = share(std::move(copy));
    };
    follow(project.settings);
    forEachList(project, [&](auto& list) { std::ranges::for_each(list, follow); });
}

std::size_t referencesTo(const Project& project, Kind kind, const std::string& name) {
    std::size_t count = 0;
    const auto countIn = [&]<class T>(T copy) {
        if constexpr (T::kind == Kind::Camera)
            copy = withoutInherited(copy);
        mapReferences(copy, [&](Kind of, const std::string& other) {
            count += namesSharedBy(of) == namesSharedBy(kind) && other == name ? 1 : 0;
            return other;
        });
    };
    countIn(*project.settings);
    forEachThing(project, countIn);
    return count;
}

std::vector<std::string> namesOf(const Project& project, Kind kind) {
    std::vector<std::string> names;
    forEachThing(project, [&](const auto& thing) {
        if (thing.kind == kind || (kind == Kind::Sequence && namesSharedBy(thing.kind) == Kind::Camera))
            names.push_back(thing.name);
    });
    return names;
}

std::string freeName(const Project& project, Kind kind, const std::string& wanted) {
    std::set<std::string> taken;
    forEachThing(project, [&](const auto& thing) {
        if (namesSharedBy(thing.kind) == namesSharedBy(kind))
            taken.insert(thing.name);
    });
    const std::size_t lastOfStem = wanted.find_last_not_of("0123456789");
    const bool numbered = lastOfStem != std::string::npos && wanted[lastOfStem] == ' ';
    const std::string stem = numbered ? wanted.substr(0, lastOfStem) : wanted;
    std::string name = wanted;
    for (int number = 2; taken.contains(name); ++number)
        name = fmt::format("{} {}", stem, number);
    return name;
}

bool sameContent(const Project& a, const Project& b) {
    const auto same = [](const auto& one, const auto& other) { return one == other || sameContent(*one, *other); };
    bool equal = same(a.settings, b.settings);
    forEachList(a,
                [&]<class T>(const List<T>& list) { equal = equal && std::ranges::equal(list, listOf<T>(b), same); });
    return equal;
}

std::string describe(const Selection& selection) {
    if (selection.empty())
        return "nothing";
    const Kind kind = selection.begin()->kind;
    if (selection.size() == 1)
        return std::string(nounFor(kind));
    return fmt::format("{} {}", selection.size(), kind == selection.rbegin()->kind ? pluralFor(kind) : "things");
}

} // namespace railwright
