#include "core/io/Schemas.h"

#include "core/document/Access.h"
#include "core/document/Field.h"
#include "core/io/Json.h"
#include "core/io/ProjectFile.h"
#include "core/rail/Channels.h"

namespace railwright {

namespace {

Json typed(const char* type) {
    return {{"type", type}};
}
Json listing(Json items) {
    return {{"type", "array"}, {"items", std::move(items)}};
}
Json ranged(const char* type, Range range) {
    return {{"type", type}, {"minimum", range.least}, {"maximum", range.most}};
}
Json choosing(const Field& field) {
    return {{"enum", arrayOf(field.choices, [](const Choice& choice) { return choice.key; })}};
}

/// An object with just these properties.
Json closed(Json properties = Json::object()) {
    return {{"type", "object"}, {"additionalProperties", false}, {"properties", std::move(properties)}};
}

/// The same, all of them always there.
Json record(const Json& properties) {
    Json schema = closed(properties);
    for (const auto& [key, value] : properties.items())
        schema["required"].push_back(key);
    return schema;
}

std::string titled(const char* title, const Json& schema) {
    Json json{{"$schema", "https://json-schema.org/draft/2020-12/schema"}, {"title", title}};
    json.update(schema);
    return json.dump(2) + '\n';
}

Json valueSchema(const Field& field) {
    switch (field.type) {
    case FieldType::Flag:
        return typed("boolean");
    case FieldType::Number:
        return ranged("number", field.range);
    case FieldType::Whole:
        return ranged("integer", field.range);
    case FieldType::Vector:
        return {{"type", "array"}, {"items", ranged("number", field.range)}, {"minItems", 3}, {"maxItems", 3}};
    case FieldType::Choice:
        return choosing(field);
    case FieldType::Aspect:
        return {{"anyOf",
                 {ranged("number", field.range), {{"type", "string"}, {"pattern", "^ *[0-9.]+ *(: *[0-9.]+ *)?$"}}}}};
    case FieldType::Colour:
        return {{"type", "string"}, {"pattern", "^#[0-9a-fA-F]{6}$"}};
    default:
        return typed("string");
    }
}

template <class T>
Json partSchema() {
    const T blank;
    Json schema = closed();
    for (const auto& field : fieldsOf<T>()) {
        if (field.derived)
            continue;
        const std::string group(field.group());
        if (field.nested() && !schema["properties"].contains(group))
            schema["properties"][group] = closed();
        // One that is needed only in some cases is left to the reader to ask for.
        const bool always = field.required && !field.conditional;
        if (always && field.nested())
            schema["required"].push_back(group);
        Json& holder = field.nested() ? schema["properties"][group] : schema;
        Json value = field.list ? listing(valueSchema(field)) : valueSchema(field);
        value["description"] = field.help;
        holder["properties"][std::string(field.leaf())] = std::move(value);
        if (always)
            holder["required"].push_back(field.leaf());
    }
    forEachPartList(blank, [&]<class Part>(const std::vector<Part>&) {
        schema["properties"][pluralFor(Part::kind)] = listing(partSchema<Part>());
    });
    return schema;
}

const Json number = typed("number");
const Json flag = typed("boolean");
const Json text = typed("string");
const Json vector{{"$ref", "#/$defs/vector"}};
const Json rotation{{"$ref", "#/$defs/rotation"}};
const Json names = listing(record({{"name", text}}));

Json exportedRail() {
    Json tables{{"version", {{"const", 1}}},
                {"length", number},
                {"pace", choosing(*fieldOf<Rail>("pace"))},
                {"segments", listing(record({{"a", vector}, {"b", vector}, {"c", vector}, {"d", vector}}))},
                {"pieces", listing(record({{"segment", typed("integer")},
                                           {"start", number},
                                           {"perMetre", number},
                                           {"coefficients", listing(number)}}))},
                {"bearings", listing(record({{"up", vector}, {"yaw", number}}))},
                {"buckets", listing(typed("integer"))},
                {"boxes", listing(record({{"low", vector}, {"high", vector}}))},
                {"timing", {{"$ref", "#/$defs/curve"}}}};
    for (const Channel& channel : channels)
        tables[std::string(channel.key)] = {{"$ref", "#/$defs/curve"}};
    Json rail{{"name", text},
              {"closed", flag},
              {"length", number},
              {"duration", number},
              {"points",
               listing(record(
                   {{"position", vector}, {"distance", number}, {"time", number}, {"beat", flag}, {"hold", number}}))},
              {"probes", listing(record({{"time", number}, {"position", vector}}))},
              {"tables", record(tables)}};
    for (const std::string key : {"curve", "ends", "ease"})
        rail[key] = choosing(*fieldOf<Rail>(key));
    return record(rail);
}

Json exportedCamera() {
    Json groups{{"lens", {{"sizeDistance", number}}}};
    for (const Field& field : fieldsOf<Camera>()) {
        if (!field.nested())
            continue;
        Json value = valueSchema(field);
        if (field.list)
            value = names;
        else if (field.unit == "m" || field.derived) // Their ranges are not the field's, in the engine's unit.
            value = field.type == FieldType::Vector ? vector : number;
        groups[std::string(field.group())][std::string(field.leaf())] = value;
    }
    Json camera{{"name", text},
                {"subject", text},
                {"aimHeight", number},
                {"height", number},
                {"bakedOnly", names},
                {"probes", listing(record({{"seconds", number},
                                           {"time", number},
                                           {"subjectPosition", vector},
                                           {"subjectForward", vector},
                                           {"position", vector},
                                           {"rotation", rotation}}))}};
    for (const auto& [group, properties] : groups.items())
        camera[group] = record(properties);
    return record(camera);
}

Json exportedTake() {
    const Json angle{{"type", "number"}, {"exclusiveMinimum", 0}, {"exclusiveMaximum", 180}};
    const Json frame = record({{"time", number},
                               {"position", vector},
                               {"rotation", rotation},
                               {"fovVertical", angle},
                               {"fovHorizontal", angle},
                               {"near", number},
                               {"far", number},
                               {"cut", flag},
                               {"jump", flag},
                               {"fadeDistance", number},
                               {"faded", listing(record({{"object", text}, {"opacity", ranged("number", {0, 1})}}))}});
    return record({{"name", text},
                   {"duration", number},
                   {"loop", flag},
                   {"events", listing(record({{"name", text}, {"time", number}}))},
                   {"probes", listing(record({{"time", number}, {"position", vector}, {"rotation", rotation}}))},
                   {"frames", listing(frame)}});
}

} // namespace

std::string printProjectSchema() {
    Json schema = partSchema<Settings>();
    schema["required"] = Json::array({"format", "version"});
    schema["properties"]["format"] = {{"const", projectFormat}};
    schema["properties"]["version"] = {{"const", projectVersion}};
    const Project blank;
    forEachList(blank,
                [&]<class T>(const List<T>&) { schema["properties"][pluralFor(T::kind)] = listing(partSchema<T>()); });
    return titled("Railwright project", schema);
}

std::string printExportSchema() {
    Json schema = record(
        {{"format", {{"const", "railwright-export"}}},
         {"version", {{"const", 1}}},
         {"engine", choosing(*fieldOf<Settings>("export.engine"))},
         {"fps", valueSchema(*fieldOf<Settings>("fps"))},
         {"aspect", number},
         {"space", record({{"x", vector}, {"y", vector}, {"z", vector}, {"unit", number}, {"cameraTurn", rotation}})},
         {"rails", listing(exportedRail())},
         {"cameras", listing(exportedCamera())},
         {"takes", listing(exportedTake())}});
    schema["$defs"] = {{"vector", record({{"x", number}, {"y", number}, {"z", number}})},
                       {"rotation", record({{"x", number}, {"y", number}, {"z", number}, {"w", number}})},
                       {"curve", listing(record({{"time", number}, {"value", number}, {"slope", number}}))}};
    return titled("Railwright export", schema);
}

} // namespace railwright
