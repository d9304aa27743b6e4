#include "core/base/Error.h"
#include "core/document/Access.h"
#include "core/document/Field.h"
#include "core/document/FrameTimes.h"
#include "core/document/Inheritance.h"
#include "core/document/Limits.h"
#include "core/io/Json.h"
#include "core/io/project/ProjectFile.h"

#include <QDir>

#include <fmt/format.h>

#include <numeric>

namespace railwright {

namespace {

std::string within(const std::string& place, std::string_view key) {
    return place.empty() ? std::string(key) : fmt::format("{}.{}", place, key);
}

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j)
            diagonal =
                std::exchange(row[j], std::min({row[j] + 1, row[j - 1] + 1, diagonal + (letter == b[j - 1] ? 0 : 1)}));
    }
    return row.back();
}

/// Makes the Error for an unknown key, and suggests the nearest of `known`, the keys that are allowed in that place. A
/// field that belongs in a group is listed in `known` by its full key, such as "lens.fov".
Error unknownField(std::string_view key, const std::vector<std::string_view>& known, const std::string& place) {
    const auto gap = [&](std::string_view name) {
        return editDistance(key.substr(0, 64), name.substr(name.find('.') + 1));
    };
    return Error(fmt::format("unknown field. The nearest known one is \"{}\"", std::ranges::min(known, {}, gap)),
                 within(place, key));
}

template <class T>
T readFields(const ParsedJson& json, const std::string& place, const std::vector<std::string_view>& others = {});

ScreenPlaces placesFrom(const ParsedJson& json, const std::string& place) {
    ScreenPlaces places;
    for (const ParsedJson& item : json)
        places.push_back(readFields<ScreenPlace>(item, fmt::format("{}[{}]", place, places.size())));
    return places;
}

Value valueFrom(const ParsedJson& json, const Field& field, const std::string& place) {
    const auto isText = [&](const ParsedJson& item) {
        return item.is_string() || (item.is_number() && field.type == FieldType::Aspect);
    };
    const auto textOf = [](const ParsedJson& item) {
        return item.is_string() ? item.get<std::string>() : fmt::format("{}", item.get<double>());
    };
    const auto isPair = [](const ParsedJson& item) {
        return item.is_array() && item.size() == 2 && item[0].is_number() && item[1].is_number();
    };
    Value value;
    if (field.list && json.is_array() && std::ranges::all_of(json, isText))
        std::ranges::transform(json, std::back_inserter(value.emplace<Names>()), textOf);
    else if (field.orOne && json.is_string())
        value = textOf(json).empty() ? Names() : Names{textOf(json)};
    else if ((field.type == FieldType::Corners || field.type == FieldType::Pairs) && json.is_array() &&
             std::ranges::all_of(json, isPair))
        value = json.get<Outline>();
    else if (field.type == FieldType::Places && json.is_array())
        value = placesFrom(json, within(place, field.key));
    else if (isText(json))
        value = textOf(json);
    else if (json.is_boolean())
        value = json.get<bool>();
    else if (json.is_number())
        value = json.get<double>();
    else if (json.is_array() && json.size() == 3 && std::ranges::all_of(json, &ParsedJson::is_number))
        value = Vec3{json[0].get<double>(), json[1].get<double>(), json[2].get<double>()};
    else if (!json.is_null())
        // Any other JSON becomes a value of the wrong type for this field, so that `validationError` rejects it.
        value = field.type == FieldType::Flag ? Value(0.0) : Value(false);
    value = normalised(field, std::move(value));
    if (const std::string fault = validationError(field, value); !fault.empty())
        throw Error(fault, within(place, field.key));
    return value;
}

template <class T>
void refuseUnknown(const ParsedJson& json, std::string_view group, const std::vector<std::string_view>& others,
                   const std::string& place) {
    if (!json.is_object())
        throw Error("must be an object, in { }", place);
    std::vector<std::string_view> known;
    for (const std::string_view key : others)
        if (const Field other{.key = key}; other.group() == group)
            known.push_back(other.leaf());
    for (const Field& field : fieldsOf<T>()) {
        if (field.derived)
            continue;
        if (field.group() == group)
            known.push_back(field.leaf());
        else if (group.empty())
            known.insert(known.end(), {field.group(), field.key});
    }
    for (const auto& [key, value] : json.items()) {
        if (std::ranges::find(known, key) == known.end() || key.empty() || key.find('.') != std::string::npos)
            throw unknownField(key, known, place);
        if (group.empty() && std::ranges::find(fieldsOf<T>(), key, &Field::group) != fieldsOf<T>().end())
            refuseUnknown<T>(value, key, others, within(place, key));
    }
}

/// Returns the JSON value that the file gives for a field, or null if the file leaves the field out.
const ParsedJson* given(const ParsedJson& json, const Field& field) {
    const auto outer = json.find(std::string(field.nested() ? field.group() : field.key));
    if (outer == json.end() || !field.nested())
        return outer == json.end() ? nullptr : &*outer;
    const auto inner = outer->find(std::string(field.leaf()));
    return inner == outer->end() ? nullptr : &*inner;
}

/// Reads a part's fields from a JSON object. `others` lists further keys to allow, which the caller reads itself.
template <class T>
T readFields(const ParsedJson& json, const std::string& place, const std::vector<std::string_view>& others) {
    refuseUnknown<T>(json, {}, others, place);
    T part;
    for (const auto& field : fieldsOf<T>())
        if (const ParsedJson* value = given(json, field))
            field.set(part, valueFrom(*value, field, place));
    if (const T& defaults = defaultsFor(part); &defaults != &blankOf<T>())
        for (const auto& field : fieldsOf<T>())
            if (!field.derived && given(json, field) == nullptr)
                field.set(part, field.get(defaults));
    if constexpr (std::is_same_v<T, Camera>) {
        if (!part.like.empty()) {
            for (const std::string& key : inheritedKeys())
                if (given(json, {.key = key}) != nullptr)
                    part.overrides.insert(key);
            if (json.contains("name"))
                return part; // Whatever else is required may be inherited.
        }
    }
    for (const auto& field : fieldsOf<T>())
        if (field.required && field.applies(part) && given(json, field) == nullptr)
            throw Error("is missing", within(place, field.key));
    return part;
}

template <class Function>
void readList(const ParsedJson& parent, Kind kind, const std::string& place, const Function& read) {
    const std::string_view key = infoOf(kind).listKey;
    const ParsedJson* list = given(parent, {.key = key});
    if (list == nullptr)
        return;
    if (!list->is_array())
        throw Error("must be a list, in [ ]", within(place, key));
    for (std::size_t index = 0; index < list->size(); ++index)
        read((*list)[index], fmt::format("{}[{}]", within(place, key), index));
}

template <class T>
T withWholePaths(T part, const std::string& folder) {
    for (const auto& field : fieldsOf<T>()) {
        if (field.type != FieldType::Path || field.get(part) == Value(""))
            continue;
        const QString path = QString::fromStdString(std::get<std::string>(field.get(part))).replace('\\', '/');
        field.set(part, QDir::cleanPath(QDir(QString::fromStdString(folder)).filePath(path)).toStdString());
    }
    return part;
}

template <class T>
T readThing(const ParsedJson& json, const std::string& place, const std::string& folder) {
    std::vector<std::string_view> lists;
    const T blank;
    forEachPartList(blank, [&]<class Part>(const std::vector<Part>&) { lists.push_back(infoOf(Part::kind).listKey); });
    T thing = readFields<T>(json, place, lists);
    forEachPartList(thing, [&]<class Part>(std::vector<Part>& parts) {
        readList(json, Part::kind, place, [&](const ParsedJson& part, const std::string& at) {
            if constexpr (Part::kind == Kind::Start)
                parts.push_back(readThing<Part>(part.is_object() ? part : ParsedJson{{"position", part}}, at, folder));
            else
                parts.push_back(readThing<Part>(part, at, folder));
            if constexpr (Part::kind == Kind::CastMember) {
                if (std::ranges::count(parts, parts.back().subject, &CastMember::subject) > 1)
                    throw Error(fmt::format("\"{}\" is in the cast already", parts.back().subject),
                                within(at, "subject"));
            }
        });
    });
    if constexpr (T::kind == Kind::Sequence)
        thing.ownsCast = json.contains("cast");
    return withWholePaths(std::move(thing), folder);
}

/// Returns the version of the project's format.
int checkFormat(const ParsedJson& json) {
    if (!json.is_object() || json.value("format", ParsedJson()) != projectFormat)
        throw Error(fmt::format("must be \"{}\". This is not a Railwright project", projectFormat), "format");
    const ParsedJson version = json.value("version", ParsedJson());
    if (version.is_number() && version > projectVersion)
        throw Error(fmt::format("the project is version {}, and this Railwright reads up to {}. Use a newer Railwright",
                                version.dump(), projectVersion),
                    "version");
    if (version != 1 && version != projectVersion)
        throw Error(fmt::format("must be the number {}, or that of an earlier version", projectVersion), "version");
    return version.get<int>();
}

/// In version 1, no camera collided unless it said so.
void migrateFromVersion1(Camera& camera, const ParsedJson& json) {
    if (camera.like.empty() && given(json, *fieldOf<Camera>("collision.mode")) == nullptr)
        camera.collision.mode = runtime::CollisionMode::Off;
}

} // namespace

Project parseProject(std::string_view text, const std::string& folder) {
    const ParsedJson json =
        parseJson(text, {2 * mostPoints + 12 * mostOthers, 15 * mostPoints + 150 * mostOthers,
                         fmt::format("it is over a project's limit of {} points, or of {} things, shots and events",
                                     mostPoints, mostOthers)});
    const int version = checkFormat(json);
    Project project;
    std::vector<std::string_view> others{"format", "version", "checksum"};
    forEachList(project, [&]<class T>(List<T>&) { others.push_back(infoOf(T::kind).listKey); });
    project.settings = share(withWholePaths(readFields<Settings>(json, {}, others), folder));

    std::set<std::pair<Kind, std::string>> names;
    forEachList(project, [&]<class T>(List<T>&) {
        readList(json, T::kind, {}, [&](const ParsedJson& item, const std::string& place) {
            T thing = readThing<T>(item, place, folder);
            if constexpr (T::kind == Kind::Camera) {
                if (version == 1)
                    migrateFromVersion1(thing, item);
            }
            if (hasName(T::kind) && !names.emplace(namesSharedBy(T::kind), thing.name).second)
                throw Error(fmt::format("another {} is already called \"{}\"",
                                        namesSharedBy(T::kind) != T::kind
                                            ? (T::kind == Kind::Director ? "camera, sequence or director"
                                                                         : "camera or sequence")
                                            : nounFor(T::kind),
                                        thing.name),
                            within(place, "name"));
            append(project, std::move(thing));
        });
    });
    requireWithinLimits(project);
    return withInheritance(withExactFrameTimes(std::move(project)));
}

} // namespace railwright
